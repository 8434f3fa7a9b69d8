#include <underwater/light>

uniform float uKey; // the share of its key light that is left
uniform float uFar; // it is veiled as if it were only this share as far off

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  if (world.y > uSurface + 0.3) discard;
  vec3 hue = uLevel / max(max(uLevel.r, uLevel.g), max(uLevel.b, 1e-5));
  vec3 seen = mix(cameraPosition, world, uFar);
  // Its lights carry farther than anything that is only lit.
  float carried = exp(0.8 * uExtinction.g * min(distance(seen, cameraPosition), uSight.x));
  return seenUnderWater(uKey * lit * mix(vec3(1.0), hue, 0.35) + carried * glow, seen);
}
