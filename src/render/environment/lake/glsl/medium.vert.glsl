#include <lake/light>
#include <lake/fishWater>

const vec3 FISH_EXTINCTION = vec3(0.2, 0.13, 0.12);

vec3 mediumPosition(vec3 world) {
  vec3 ray = world - cameraPosition;
  float depth = depthUnderSurface(world);
  vFishSight = vec4(-normalize(ray), depth);
  vFishClarity = exp(-FISH_EXTINCTION * (pathInWater(world, depth) + 3.0 * max(depth - 1.5, 0.0)));
  vFishMist = vec4(mistColour(ray), mistAmount(length(ray)));
  return apparent(world);
}
