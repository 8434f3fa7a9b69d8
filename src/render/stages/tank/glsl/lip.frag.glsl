#include <core/fall>

varying float vCover;

void main() {
  gl_FragColor = vec4(0.45, 0.58, 0.62, fall(0.1, 0.5, abs(vCover - 0.5)));
  #include <colorspace_fragment>
}
