// The water, for either stage of any shader. Everything is in world coordinates.
uniform float uWaterTime;
uniform float uSurface; // the height of the swell over the eye
uniform vec3 uFocus; // what the eye is adapted to
uniform vec2 uSight; // metres at which all is lost in the veil, and the metres across a pixel one metre away
uniform vec2 uFrame;
uniform vec3 uCurrent;
uniform vec3 uExtinction; // per metre of sight
uniform float uVeiling; // how thickly things are veiled, against the open water
uniform vec3 uFading; // of moonlight, per metre of depth
uniform vec3 uAbove, uLevel, uBelow, uHalo; // the open water's colour, by where the eye looks
uniform vec3 uSlope, uCurve; // of its logarithm, from below to above
uniform vec3 uMoonward, uMoonlight, uShafts;
uniform vec3 uLamp, uLantern, uLampAt; // its light, where it hangs, and where its light is taken to come from
uniform vec3 uLampShape; // metres to half strength, metres to nothing, how much the water scatters it
uniform vec4 uPattern; // metres to the nearest shafts, their tile, the caustics' tile, the caustics' strength
uniform sampler2D uRipples; // slope x, slope z, caustic, shaft
uniform sampler2D uBeams; // the beam on each of four cylinders, by its bearing: see medium/Shafts.ts

// The eye adapts, so this is 1 at the focus.
vec3 moonlightShare(float y) {
  return exp(uFading * min(min(y, 0.0) - uFocus.y, 6.0));
}

float withinSight(float reach) {
  return 1.0 - smoothstep(0.7, 1.0, reach / uSight.x);
}

vec3 clarity(float reach) {
  return exp(-uExtinction * reach) * withinSight(reach);
}

// Where the moonbeam through a point came in at the surface.
vec2 alongBeam(vec3 point) {
  return point.xz - uMoonward.xz * (point.y / uMoonward.y);
}

// What a ray sees if it meets nothing: a parabola in the logarithm, so the horizon has no crease.
vec3 openWater(vec3 ray) {
  float rise = 1.2 * ray.y * inversesqrt(ray.y * ray.y + 0.44);
  float lobe = 1.0 / (1.0 + 11.0 * (1.0 - dot(ray, uMoonward)));
  return uLevel * exp(rise * (uSlope + rise * uCurve)) + uHalo * lobe * lobe;
}

// Metres along a ray to each cylinder of beams.
vec4 toShells(vec3 ray) {
  vec2 drift = alongBeam(ray);
  return uPattern.x * inversesqrt(dot(drift, drift) + 1e-6) * vec4(1.0, 1.75, 3.0625, 5.3594);
}

// How strongly each cylinder shows along a ray that meets nothing. It changes slowly, so it suits a vertex.
vec4 shellStrengths(vec3 ray) {
  vec2 drift = alongBeam(ray);
  vec4 along = toShells(ray), rise = min(min(cameraPosition.y + ray.y * along, 0.0) - uFocus.y, 6.0);
  float lobe = 1.0 / (1.0 + 3.5 * (1.0 - dot(ray, uMoonward)));
  // Those that would lie level in the picture are dimmed, so that they fall from the moon and do not burst from it.
  float aside = (drift.x * uMoonward.z - drift.y * uMoonward.x) / max(length(drift) * length(uMoonward.xz), 1e-3);
  return exp(uFading.g * rise - 0.6 * uExtinction.g * along) * lobe * lobe * (0.66 - 0.48 * aside * aside * aside * aside);
}

vec4 shellsWithin(vec3 ray, float reach) {
  return smoothstep(0.45, 1.7, reach / toShells(ray));
}

// Beams in front of a near thing would wash it out, so they come on with the veil.
vec4 shellsBefore(vec3 ray, float reach) {
  return shellStrengths(ray) * shellsWithin(ray, reach) * smoothstep(0.14, 1.75, uVeiling * uExtinction.g * reach);
}

// `shells` is how much of each cylinder's beam shows.
vec3 moonShafts(vec3 ray, vec4 shells) {
  if (uShafts.g * dot(shells, vec4(1.0)) < 1e-4) return vec3(0.0);
  vec2 drift = alongBeam(ray);
  float eastward = drift.x / (abs(drift.x) + abs(drift.y) + 1e-6);
  return uShafts * dot(shells, textureLod(uBeams, vec2(drift.y < 0.0 ? 3.0 + eastward : 1.0 - eastward, 2.0) / 4.0, 0.0));
}

// The lantern's light in the water, integrated along the ray in closed form. It stands in for bloom.
vec3 lampHaze(vec3 ray, float reach) {
  vec3 toLantern = uLantern - cameraPosition;
  float nearest = dot(toLantern, ray);
  float miss = length(ray * nearest - toLantern) + 0.015 * uLampShape.x;
  if (miss > 2.2 * uLampShape.x) return vec3(0.0);
  // The angle that the ray sweeps, as the lantern sees it. Each end's is within 5 degrees of its arc tangent.
  vec2 ends = vec2(nearest, reach - nearest);
  float swept = dot(ends / (abs(ends) + miss), vec2(1.5708));
  // It dies quickly: a wide warm haze over blue water is only grey.
  float dying = exp(-0.53 * miss / uLampShape.x), cubed = dying * dying * dying;
  vec3 dimming = cubed * cubed * vec3(dying * dying, 1.0, dying);
  return uLamp * dimming * (uLampShape.z * swept / miss);
}

vec3 lampLight(vec3 world) {
  float far = distance(world, uLampAt), scaled = far / uLampShape.x;
  return uLamp * exp(-uExtinction * far) * (1.0 - smoothstep(0.3, 1.0, far / uLampShape.y)) / (1.0 + scaled * scaled);
}

// It comes on late, so that near things keep their blacks, and alike in each channel, so that far ones keep the water's hue.
float veiled(float reach, float thickness) {
  return 1.0 - exp(-pow(thickness * uExtinction.g * reach + 1e-6, 1.35)) * withinSight(reach);
}

// A thing shades the water in front of it, so it is a silhouette long after its own colours are lost.
vec3 veil(vec3 ray, float reach) {
  return veiled(reach, uVeiling) * openWater(ray);
}

vec3 ambientOn(vec3 normal) {
  float skyward = 0.5 + 0.49 * normal.y;
  return mix(0.5 * (uBelow + uLevel), uAbove + uLevel, skyward * skyward);
}

// The beams are spread by the time they arrive, and come more from overhead.
vec3 toMoon() {
  return normalize(uMoonward + vec3(0.0, 0.9, 0.0));
}

// How much of the moon, and of the lantern, a surface takes. `sheer` is how much shines through from behind.
vec2 facingLights(vec3 world, vec3 normal, float sheer) {
  vec2 facing = vec2(dot(normal, toMoon()), dot(normal, normalize(uLampAt - world + 1e-6)));
  return max(0.88 * facing + 0.12, 0.0) + sheer * max(-facing, 0.0);
}

vec3 throughWater(vec3 light, vec3 ray, float reach) {
  return light * clarity(reach) + veil(ray, reach) + moonShafts(ray, shellsBefore(ray, reach)) + lampHaze(ray, reach);
}

// A film's shoulder, in which a bright colour runs to white.
vec3 shouldered(vec3 light) {
  return max(1.0 - exp(-1.25 * light - 0.05 * dot(light, light) / (1.0 + 0.1 * length(light))), 1e-7);
}

// The same with a slight toe. The result is linear.
vec3 exposed(vec3 light) {
  return pow(shouldered(light), vec3(1.16));
}

// A linear colour that has been exposed, as the screen shows it.
vec3 onScreen(vec3 shown) {
  return pow(shown, vec3(1.0 / 2.2));
}
