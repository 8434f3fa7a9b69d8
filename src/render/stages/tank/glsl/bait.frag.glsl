#include <tank/output>

varying vec3 vColor;

void main() {
  gl_FragColor = toned(vColor);
  #include <colorspace_fragment>
}
