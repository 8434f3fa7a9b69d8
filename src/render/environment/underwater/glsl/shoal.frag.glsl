#include <underwater/light>

varying vec3 vLight;

void main() {
  gl_FragColor = vec4(developed(max(vLight, 0.0)), 1.0);
  #include <colorspace_fragment>
}
