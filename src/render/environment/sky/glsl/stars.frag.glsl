#include <lake/common>
#include <lake/output>

varying vec4 vLight;

void main() {
  float light = vLight.a * fall(0.0, 0.55, length(gl_PointCoord - 0.5));
  gl_FragColor = vec4(vLight.rgb * (drawsToCanvas() ? light : light * (0.25 + light)), 0.0);
}
