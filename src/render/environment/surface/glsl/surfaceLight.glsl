// Every way that light leaves the water, one function each.
uniform vec3 uCrest, uSheen, uLiving;
uniform vec3 uAngler; // x, z, and her height above the water
#ifdef MIRROR
uniform sampler2D uMirror;
uniform mat4 uMirrorMatrix;
#endif

vec3 reflectedSky(vec3 bounce, float roughness) {
  // It goes in steps, since neighbours that agree on it can share one read.
  float blur = vGlows.w + roughness * 12.0;
  #ifdef FINE
  vec3 sky = panorama(bounce, 0.5 * round(2.0 * (blur + log2(1.0 + 70.0 * fwidth(bounce.y))))).rgb;
  #else
  // A ripple turns a ray only a little way from the bearing of the water that it leaves.
  float bearing = mod(vBearing + vEye.z * bounce.x - vEye.x * bounce.z + PI, 2.0 * PI) - PI;
  vec3 sky = panoramaAt(bearing, bounce.y, round(blur + 1.2)).rgb;
  #endif
  // The water sees a brighter sky than the eye does, which keeps ripples readable far from the moon.
  float band = smoothstep(0.2, 0.36, bounce.y) * fall(0.36, 0.75, bounce.y);
  float offMoon = fall(0.78, 0.97, dot(bounce, uMoon));
  return sky * 1.35 + uSheen * (band * offMoon * vGlows.z);
}

// The angler, the skiff and the scenery, with their coverage in alpha.
vec4 reflectedNearby(vec3 bounce) {
  vec2 fromAngler = vWorld.xz - uAngler.xy;
  #ifdef MIRROR
  // Follows the true reflected ray a short way, least beside her, so that the image stays attached to her.
  vec4 onMirror = uMirrorMatrix * vec4(vWorld + bounce * min(0.1 + 0.45 * length(fromAngler), 1.3), 1.0);
  return texture2D(uMirror, onMirror.xy / onMirror.w * 0.5 + 0.5) * vec4(1.4, 1.4, 1.4, 1.0);
  #else
  // With no mirror, a dark column where the ray would hit her keeps her from floating.
  float travel = max(-dot(fromAngler, bounce.xz) / (dot(bounce.xz, bounce.xz) + 1e-4), 0.0);
  float hit = fall(0.16, 0.26, length(fromAngler + bounce.xz * travel));
  return vec4(0.0, 0.0, 0.0, 0.85 * hit * clamp((uAngler.z - bounce.y * travel) * 4.0, 0.0, 1.0));
  #endif
}

// How much of the surface here is tilted just right to mirror a light. `miss` is the normal that would, less the true one.
float glint(vec2 miss, float spread) {
  // Close to a bell curve, and far cheaper than exp.
  return square(square(max(1.0 - dot(miss, miss) * 0.22 / spread, 0.0))) / spread;
}

// Facets too small to resolve still flash one by one; this noise stays a few pixels wide at any range.
float sparkleAt(Ripples surface, vec3 toEye, bool isLit) {
  if (!isLit) return 0.0;
  vec2 at = vec2(toEye.x * 3.0 + toEye.z, toEye.y * 9.0 + uTime * 0.02);
  return 0.25 + 2.6 * smoothstep(0.51, 0.71, textureLod(uRipples, at + surface.slope * 0.3, 0.0).y);
}

// The moon's path, as its glitter and its broad lustre, and the lanterns' paths.
vec3 pathsOfLight(Ripples surface, vec3 normal) {
  vec2 miss = (vMoonFacet.xy - normal.xz) * vec2(0.78, 1.0);
  vec2 moon = vMoonFacet.z * vec2(0.0088 * glint(miss, 0.00028 + 0.5 * surface.variance), 0.0017 * glint(miss, 0.006 + 2.0 * surface.variance));
  float spread = 0.001 + surface.variance;
  float first = vLanternFacets[0].z * glint(vLanternFacets[0].xy - normal.xz, spread);
  return vec3(moon, first + vLanternFacets[1].z * glint(vLanternFacets[1].xy - normal.xz, spread));
}

// Moonlight enters the back of a crest and leaves through the face turned toward the eye.
vec3 throughCrests(Ripples surface, vec3 normal, vec3 toEye) {
  float thinness = smoothstep(-0.3, 1.25, vWaves.z * 0.75 + surface.height * 0.9 - 3.0 * dot(surface.fineSlope, toEye.xz));
  float leaning = smoothstep(0.0, 0.24, dot(normal.xz, toEye.xz));
  return uCrest * (thinness * sqrt(thinness) * leaning * vGlows.y);
}

// More than physics allows. From above, true reflection is 2% and the surface would vanish.
vec3 sheenFromAbove(vec3 normal, vec3 toEye) {
  float tilt = -dot(normal.xz, toEye.xz) - 0.4 * normal.z;
  return uSheen * (smoothstep(0.02, 0.2, tilt) * vGlows.x);
}

// Plankton flashes along the edges of drifting blooms, and brightest where a crest stirs it.
float livingLight(Ripples surface) {
  float edge = surface.weather + surface.height * 0.9 - 0.5;
  float bloom = 1.0 / (1.0 + 70.0 * edge * edge);
  return bloom * smoothstep(-0.8, 0.9, vWaves.z);
}
