#include <lake/common>

varying vec2 vCorner;
varying vec4 vLight;

void main() {
  float outward = dot(vCorner, vCorner);
  float glow = vLight.a * max(1.0 - outward, 0.0) / (1.0 + 22.0 * outward);
  gl_FragColor = vec4(vLight.rgb * glow * glow * 1.6, 0.0);
  #include <colorspace_fragment>
}
