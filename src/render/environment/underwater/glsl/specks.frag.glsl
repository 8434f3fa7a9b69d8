#include <underwater/light>

varying vec3 vShine, vBehind;
varying vec4 vShape;

void main() {
  float off = length(vec2(vShape.x, max(abs(vShape.y) - vShape.z, 0.0)));
  float soft = 1.0 - smoothstep(0.0, 1.0, off);
  gl_FragColor = screened(vShine * mix(sqrt(soft), soft * soft, vShape.w) * vShape.w, vBehind);
}
