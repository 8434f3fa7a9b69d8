#include <lake/common>
#include <sky/noise>
#include <sky/bake>

// The sky behind the shore: air, galaxy, aurora, moonbow and a deck of cloud.
uniform vec4 uWeather; // cloud, cloud at the moon, galaxy, moonbow
uniform vec3 uAurora;

// It dips and climbs as it goes round, so that some of it shows on every bearing, and a dark rift runs along it.
vec3 galaxy(vec2 angles) {
  float clumps = fractal(around(angles, 60.0, 1.0), 60.0, 5);
  float across = angles.y - 0.27 - 0.25 * sin(2.0 * angles.x - 1.3);
  float band = exp(-square(across * 7.0 + clumps)), core = exp(-square(across * 15.0 + 1.5 * clumps));
  float rift = 1.0 - 0.85 * exp(-square(across * 32.0 + 7.0 * clumps - 0.3));
  float dust = hash(gl_FragCoord.xy);
  vec3 light = vec3(0.007, 0.016, 0.042) * band + vec3(0.06, 0.068, 0.085) * core * smoothstep(-0.35, 0.3, clumps);
  return light * rift * (0.85 + 0.3 * dust) * smoothstep(0.0, 0.1, angles.y);
}

// Curtains with a sharp hem, that fade upward in rays.
vec3 aurora(vec2 angles, vec3 direction) {
  float folds = noise(around(angles, 17.0, 0.25), 17.0);
  float above = angles.y - 0.1 - 0.16 * folds - 0.035 * sin(angles.x * 5.0);
  float rays = 0.7 + 0.8 * noise(around(angles + vec2(0.3 * folds, 0.0), 260.0, 0.02), 260.0) + 1.2 * folds;
  float curtain = smoothstep(-0.012, 0.012, above) * exp(-max(above, 0.0) * 13.0) * max(rays, 0.0);
  return mix(uAurora, uAurora.gbg * vec3(0.6, 0.2, 1.0), smoothstep(0.02, 0.2, above)) * curtain * smoothstep(-0.92, -0.3, direction.z);
}

// Opposite the moon, and pale, as the eye sees one.
vec3 moonbow(vec3 direction) {
  float across = (acos(clamp(-dot(direction, uMoon), -1.0, 1.0)) - 0.56) / 0.016;
  vec3 spectrum = across - vec3(0.7, 0.0, -0.7);
  return 0.04 * exp(-spectrum * spectrum) + 0.008 * fall(-1.0, 1.0, across) * exp(min(across, 0.0) * 0.12);
}

vec2 onDeck(vec3 direction) {
  return direction.xz / (direction.y + 0.22) * 2.3 + vec2(21.3, 9.25) + uMoon.y * 37.0;
}

// A deck in perspective. Where it thins toward the moon it gets a silver edge.
vec4 clouds(vec3 direction, vec3 behind) {
  float offMoon = distance(direction, uMoon);
  vec2 deck = onDeck(direction);
  vec2 towardMoon = normalize(onDeck(uMoon) - deck + 1e-5) * 0.05;
  float cover = uWeather.x + uWeather.y * exp(-square(offMoon * 15.0)) + 0.05 * exp(-square((offMoon - 0.2) * 5.0));
  float density = fractal(deck, 256.0, 6) + cover;
  float facing = smoothstep(-0.02, 0.07, density - fractal(deck + towardMoon, 256.0, 4) - cover);
  float thin = exp(-max(density - 0.04, 0.0) * 15.0);
  vec3 glow = uHalo * (0.1 + 0.4 * exp(-offMoon * 0.9) + 3.6 * exp(-offMoon * 4.8)) + innerHalo() * 5.0 * exp(-offMoon * 15.0);
  glow += uAfterglow * smoothstep(-0.7, 1.0, direction.z) * exp(-direction.y * 3.0);
  vec3 light = behind * 0.42 + glow * (0.05 + 0.7 * thin + 0.55 * facing * sqrt(thin));
  return vec4(light, smoothstep(0.0, 0.11, density) * smoothstep(0.03, 0.14, direction.y));
}

void main() {
  vec2 angles = anglesHere();
  vec3 direction = directionOf(angles);
  vec3 light = air(direction);
  vec4 cloud = clouds(direction, light);
  #ifdef GALAXY
  light += galaxy(angles) * uWeather.z;
  #endif
  #ifdef AURORA
  light += aurora(angles, direction);
  #endif
  gl_FragColor = store(mix(light, cloud.rgb, cloud.a) + moonbow(direction) * uWeather.w, direction, 1.0 - cloud.a);
}
