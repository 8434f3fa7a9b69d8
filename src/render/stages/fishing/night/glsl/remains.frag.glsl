#include <underwater/light>

varying vec3 vBehind;
varying vec4 vShape;

void main() {
  float off = length(vec2(vShape.x, max(abs(vShape.y) - vShape.z, 0.0)));
  float core = 1.0 - smoothstep(0.4, 1.3, off), halo = 1.0 - smoothstep(0.0, 4.0, off);
  gl_FragColor = screened(vShape.w * (vec3(0.42, 0.62, 0.62) * core + vec3(0.07, 0.12, 0.15) * halo * halo), vBehind);
}
