#include <lake/light>

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  float depth = depthUnderSurface(world);
  if (depth * uMirrorPass > 0.04) discard;
  // From a low eye the surface is a mirror, and little comes through it.
  float steepness = smoothstep(0.05, 0.6, abs(normalize(cameraPosition - world).y));
  float under = max(depth, 0.0);
  vec3 below = 0.3 * lit * exp(-0.9 * under) + glow * exp(-vec3(0.2, 0.14, 0.13) * under) * mix(0.2, 0.85, steepness);
  return mix(below, throughAir(lit + glow, world), smoothstep(-0.06, 0.06, -depth));
}
