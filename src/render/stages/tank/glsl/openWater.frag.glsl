#include <tank/water>
#include <tank/output>

varying vec3 vWater;

void main() {
  gl_FragColor = toned(vWater * (1.0 + 0.03 * grain()));
  #include <colorspace_fragment>
}
