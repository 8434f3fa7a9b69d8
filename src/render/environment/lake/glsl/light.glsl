// The lake's light, air and water. Valid in either stage, and free of short names, so that any shader can take it in.
uniform float uMirrorPass; // 1 while the mirror is drawn, otherwise 0
uniform float uDread, uMidnight, uFogDensity;
uniform vec3 uMoon, uMoonlight, uSkylight; // uMoon is a direction, always over -z
uniform vec3 uLanterns[2], uFlame;
uniform vec3 uExtinction, uDeepWater;
uniform vec3 uMist, uMistGlow;
uniform vec4 uWaves[5]; // wave vector (x, z), phase run so far, amplitude
uniform vec4 uSwells[2]; // x, z, radius, height

float wavePhase(vec4 wave, vec2 xz) { return dot(wave.xy, xz) - wave.z; }

// The slope (x, z) and height of one wave.
vec3 waveAt(vec4 wave, vec2 xz) {
  float phase = wavePhase(wave, xz);
  return wave.w * vec3(wave.xy * cos(phase), sin(phase));
}

// The same of one ring of surface/Swell.ts. They come only at midnight.
vec3 swellAt(vec4 ring, vec2 xz) {
  const float SWELL_HALF_WIDTH = 4.0;
  vec2 away = xz - ring.xy;
  float across = (length(away) - ring.z) / SWELL_HALF_WIDTH;
  float off = min(across * across, 1.0);
  return ring.w * (1.0 - off) * vec3(away / (length(away) + 0.5) * across * (18.0 * off - 10.0) / SWELL_HALF_WIDTH, (1.0 - 3.0 * off) * (1.0 - off));
}

// Term for term the surfaceHeight of waters/waves.ts, with any swell. Written out, since a compiler shares no work between loops.
float surfaceHeight(vec2 xz) {
  return waveAt(uWaves[0], xz).z + waveAt(uWaves[1], xz).z + waveAt(uWaves[2], xz).z + waveAt(uWaves[3], xz).z + waveAt(uWaves[4], xz).z
    + swellAt(uSwells[0], xz).z + swellAt(uSwells[1], xz).z;
}

// Metres under the moving surface, and negative above it. A hull in the trough of a swell is below y = 0, yet dry.
float depthUnderSurface(vec3 world) { return surfaceHeight(world.xz) - world.y; }

// Where a point is drawn. Refraction makes things look shallower than they are, and more so from a low eye.
vec3 apparent(vec3 world) {
  float squash = max(0.4 + 0.35 * abs(normalize(cameraPosition - world).y), uMirrorPass);
  return world + vec3(0.0, max(depthUnderSurface(world), 0.0) * (1.0 - squash), 0.0);
}

// Metres of water crossed on the way down from the moon and the refracted way back up to the eye.
float pathInWater(vec3 world, float depth) {
  float level = length(normalize(cameraPosition - world).xz) / 1.33;
  return max(depth, 0.0) * (0.7 + inversesqrt(1.0 - level * level));
}

// What is left of `light` from a submerged point. Above the surface it changes nothing.
vec3 throughWater(vec3 light, vec3 world) {
  return mix(uDeepWater, light, exp(-uExtinction * pathInWater(world, depthUnderSurface(world))));
}

// The colour of the mist along `direction`: brightest under the moon.
vec3 mistColour(vec3 direction) {
  float offMoon = 1.0 + direction.z * inversesqrt(dot(direction.xz, direction.xz) + 1e-8);
  return uMist + uMistGlow * (1.0 / (1.0 + 11.0 * offMoon)) + uMistGlow.g * 1.3 * uMoonlight / (1.0 + 110.0 * offMoon);
}

// The share of a thing that the mist hides at this range. uFogDensity already includes the dread.
float mistAmount(float range) {
  return 0.85 * (1.0 - exp(-range * uFogDensity));
}

// Fog and mist between a point and the eye. Apply it last, before toOutput. The surface fogs what lies under it.
vec3 throughAir(vec3 light, vec3 world) {
  vec3 ray = world - cameraPosition;
  return mix(light, mistColour(ray), mistAmount(length(ray)) * smoothstep(-1.0, -0.2, world.y));
}

float lanternOn(vec3 toLamp, vec3 normal) {
  return max(dot(normal, normalize(toLamp)) * 0.85 + 0.15, 0.0) / (0.15 + dot(toLamp, toLamp));
}

// Light arriving from the dock's two lanterns. Multiply by albedo.
vec3 lanternLight(vec3 world, vec3 normal) {
  return uFlame * (1.5 * (lanternOn(uLanterns[0] - world, normal) + lanternOn(uLanterns[1] - world, normal)));
}

// Light arriving from the moon and the sky. Multiply by albedo. The night's tint makes moonlight read as cool.
vec3 moonAndSkyLight(vec3 normal) {
  vec3 direct = 0.3 * uMoonlight + 1.4 * uSkylight;
  return uSkylight * (0.72 + 0.28 * normal.y) + direct * max(dot(normal, uMoon), 0.0);
}
