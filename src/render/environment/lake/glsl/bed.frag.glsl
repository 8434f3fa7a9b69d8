#include <lake/common>

uniform sampler2D uPebbles;
uniform vec3 uSand, uStones[2];
uniform float uSandiness;
varying vec4 vCausticPlaces;
varying vec3 vStonePlace, vLight, vCaustics, vLoss, vSight;

// With less than this share of its light left, it cannot be told from the deep water behind it.
const float FAINTEST = 0.004;

void main() {
  vec3 first = lakeNoise(vCausticPlaces.xy), second = lakeNoise(vCausticPlaces.zw);
  float focus = mix(first.b * 0.55 + second.b * 0.45, 1.0, vSight.y);

  // The same noise wobbles the stones, which is all the refraction that they need.
  vec2 at = vStonePlace.xy + vec2(first.r, second.r) * 0.0038;
  vec3 pebble = texture2D(uPebbles, at).rgb;
  #ifdef FINE
  vec2 patches = lakeNoise(at * 0.09).rg;
  #else
  vec2 patches = vec2(vStonePlace.z, 2.0 * pebble.g - 1.0);
  #endif
  vec3 stone = mix(uStones[0], uStones[1], clamp(pebble.g + 0.2 * patches.g, 0.0, 1.0));
  // Stones and caustics are laid on from above, and would streak down a sheer wall.
  float sand = smoothstep(-0.3, 0.45, patches.r + 0.2 * patches.g + uSandiness - 0.3 * pebble.b + 3.0 * vSight.y);
  vec3 albedo = mix(mix(uSand * 0.7, stone, pebble.b) * pebble.r, uSand * (0.85 + 0.2 * pebble.r), sand);

  vec3 kept = exp(-vLoss) * fall(0.6, 1.0, vSight.x);
  if (max(kept.r, max(kept.g, kept.b)) < FAINTEST) discard;
  vec3 light = albedo * (vLight + vCaustics * (focus * sqrt(max(focus, 0.0))));
  float distinct = smoothstep(0.0, 1.0, vSight.z * (1.0 + (1.0 - vSight.z) * (0.6 * patches.g + 0.4 * first.r)));
  gl_FragColor = vec4(mix(uDeepWater, min(light, 0.8), kept * distinct), 1.0);
  #include <colorspace_fragment>
}
