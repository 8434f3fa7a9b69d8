#include <tank/water>
#include <tank/output>

varying vec3 vLit;
varying vec3 vRib;

const vec3 COVE_LIGHT = vec3(1.0, 0.76, 0.45);
const vec3 PEARL = vec3(0.5, 0.64, 0.7);

void main() {
  float rib = vRib.x;
  float groove = fract(rib);
  vec3 light = vLit * (0.2 + 0.8 * fall(0.55, 1.0, groove)) * (0.3 + 0.7 * smoothstep(0.0, 0.12, groove));
  // Warm lights hide in every third groove and wash the rib beside them.
  float cove = step(mod(rib + 2.0, 3.0), 1.0) * vRib.y * smoothstep(0.0, 0.07, groove) * fall(0.8, 1.0, groove);
  light += cove * vRib.z * COVE_LIGHT * (0.22 * exp(-groove * 3.5) + 1.9 * exp(-groove * 16.0));
  light += PEARL * (1.0 - 0.7 * uDark) * fall(0.75, 1.0, rib) * (0.07 + 0.7 * exp(-groove * 4.0));
  gl_FragColor = toned(light * (1.0 + 0.04 * grain()));
  #include <colorspace_fragment>
}
