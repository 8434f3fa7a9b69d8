#include <landing/waterline>

varying vec4 vOnLens;

// Ranges are shares of the way to the backdrop, where a fish is all but lost in the water.
vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  vec2 screen = vOnLens.xy / vOnLens.w;
  if (underWaterline(screen) < 0.01) discard;
  float far = smoothstep(0.25, 0.8, vOnLens.w);
  vec3 water = vec3(0.001, 0.022, 0.036) * (1.0 + 0.6 * screen.y);
  vec3 moonlit = lit * mix(vec3(0.78, 1.0, 1.0), vec3(0.01, 0.4, 0.5), far) * (0.72 + 0.28 * normal.y);
  return mix(moonlit + vec3(0.01, 0.07, 0.075) * smoothstep(0.4, 1.0, normal.y) + glow, water, 0.8 * far);
}
