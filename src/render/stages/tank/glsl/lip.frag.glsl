#include <core/fall>

uniform float uDark;
varying float vCover;

void main() {
  gl_FragColor = vec4(vec3(0.36, 0.47, 0.5) * (1.0 - 0.75 * uDark), fall(0.1, 0.5, abs(vCover - 0.5)));
  #include <colorspace_fragment>
}
