#include <underwater/light>

varying vec3 vWorld, vOutward, vColour;

void main() {
  vec3 light = lightUnderWater(0.6 * vColour, 0.0, 0.7, 0.3, vWorld, normalize(vOutward + 1e-6));
  gl_FragColor = vec4(seenUnderWater(light, vWorld), 1.0);
  #include <colorspace_fragment>
}
