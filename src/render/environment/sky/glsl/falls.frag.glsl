#include <lake/common>
#include <lake/output>
#include <sky/fallingWater>

varying vec3 vPlace, vCascade;

void main() {
  vec4 water = fallingWater(vPlace.xy, vCascade);
  gl_FragColor = vec4(toOutput(water.rgb), 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= water.a * vPlace.z * 0.85;
}
