#include <underwater/light>

varying vec3 vShine, vBehind;
varying vec4 vShape;
varying float vHalo;

void main() {
  float off = length(vec2(vShape.x, max(abs(vShape.y) - vShape.z, 0.0)));
  float soft = 1.0 - smoothstep(0.0, 1.0, off);
  float lit = vHalo > 0.5 ? 0.8 * (1.0 - smoothstep(0.3, 1.1, off * vHalo)) + 0.3 * soft * soft : mix(sqrt(soft), soft * soft, vShape.w);
  gl_FragColor = screened(vShine * min(lit * vShape.w, 1.0), vBehind);
}
