#include <lake/common>

uniform float uFlicker;
varying vec2 vSpot;

const vec3 HALO = vec3(0.1, 0.75, 0.6), CORE = vec3(0.9, 1.2, 1.15);

void main() {
  float above = max(vSpot.y, 0.0);
  // A drop, drawn up into a tongue that wavers more toward its tip.
  vec2 flame = vec2(vSpot.x + 0.22 * above * sin(7.0 * vSpot.y - 3.1 * uFlicker), vSpot.y - 0.72 * above);
  flame.x *= 1.0 + 2.5 * above;
  float range = length(vSpot), near = fall(0.0, 1.0, range);
  vec3 light = CORE * exp(-110.0 * dot(flame, flame)) + HALO * (0.7 * exp(-28.0 * dot(flame, flame)) + 0.09 * near * near * near);
  gl_FragColor = vec4(light * fall(0.8, 1.0, range), 1.0);
  #include <colorspace_fragment>
  gl_FragColor.a = 0.0;
}
