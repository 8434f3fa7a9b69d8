#include <lake/common>
#include <sky/noise>
#include <sky/bake>

// One ridge of the shore. vTrait holds its row in uSkylines, its haze and its snowline in degrees.
uniform highp sampler2D uSkylines;
uniform float uGrain;

float skyline(int offset) {
  int width = textureSize(uSkylines, 0).x;
  return radians(texelFetch(uSkylines, ivec2((int(gl_FragCoord.x) + offset + width) % width, int(vTrait.x + 0.5)), 0).r);
}

// Buttresses and gullies, cut across by the strata of old lava flows.
float relief(vec2 angles) {
  float cells = floor((92.0 + 90.0 * vTrait.y) / uGrain + 0.37);
  angles.x -= sin(angles.x) * angles.y * 0.2;
  float gullies = ridged(around(angles, cells, 0.55) + floor(vTrait.x + 0.5) * 9.0, cells, 5);
  float bedding = angles.y * 70.0 / uGrain + gullies * 2.5 + 5.0 * cos(angles.x * 3.0);
  return gullies + 0.11 * noise(vec2(around(angles, 56.0, 0.0).x, bedding), 56.0);
}

vec3 rock(vec2 angles, float top) {
  const float STEP = 0.0009;
  float here = relief(angles);
  vec2 slope = (here - vec2(relief(angles + vec2(STEP, 0.0)), relief(angles + vec2(0.0, STEP)))) / STEP;
  vec3 normal = normalize(vec3(slope * vec2(0.017, 0.022) * uGrain, 1.0));

  // Light rakes the walls beside the moon, and falls more fully on those opposite it.
  float opposite = 0.5 - 0.5 * cos(angles.x);
  float side = -clamp(sin(angles.x) * 8.0, -1.0, 1.0);
  vec3 toMoon = vec3(mix(0.75 * side, 0.7, smoothstep(0.7, 0.95, opposite)), 0.6, 0.2 + 0.2 * opposite);
  float moonlit = pow(max(dot(normal, toMoon), 0.0), 2.2) * smoothstep(0.2, 1.1, angles.y / top + 1.4 * here - 0.15 + 0.25 * opposite);

  float snow = smoothstep(0.0, 0.012, angles.y - radians(vTrait.z) - 0.13 * (here - 0.2) + 0.02 * normal.y);
  vec3 shade = uRock * vec3(0.035, 0.047, 0.07) * (1.0 + 2.0 * here + normal.y);
  vec3 stone = shade + uRock * moonlit * (0.15 + 0.85 * smoothstep(0.03, 0.08, top));
  return mix(stone, (uRock + uRock.g * 0.4) * (0.45 + 2.6 * moonlit), snow * (0.25 + 0.75 * opposite));
}

void main() {
  vec2 angles = anglesHere();
  vec3 direction = directionOf(angles);
  float top = skyline(0), haze = vTrait.y;
  float edge = 0.7 * fwidth(angles.y) + 0.4 * abs(skyline(1) - skyline(-1));
  float banks = 1.0 + 2.0 * fractal(around(angles, 56.0, 4.4) + haze * 9.0, 56.0, 3);
  float mist = exp(-angles.y / max(banks * uBanks * (0.008 + 0.034 * haze), 1e-4)) * (0.45 + 0.6 * haze);
  // Pines make the crest ragged, which must not streak the rock below it.
  float bulk = max(0.25 * (skyline(-23) + skyline(-8) + skyline(8) + skyline(23)), max(angles.y, 0.001));
  vec3 light = mix(mix(rock(angles, bulk), air(direction) * 0.85, haze), mistColour(direction), min(mist, 1.0));
  gl_FragColor = store(light, direction, fall(-edge, edge, angles.y - top));
}
