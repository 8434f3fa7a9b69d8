#include <lake/common>

uniform vec3 uShine;
uniform float uBrightness;
varying float vGlow;

void main() {
  float glow = max(vGlow - 0.06, 0.0);
  gl_FragColor = vec4(uShine * vec3(0.45, 0.8, 1.0) * uBrightness * 0.035 * glow * glow / (1.0 + glow), 0.0);
  #include <colorspace_fragment>
}
