#include <lake/common>
#include <lake/output>

uniform vec3 uFoam;
varying vec3 vDrop;

void main() {
  gl_FragColor = vec4(toOutput(uFoam * 1.3 + uMoonlight * 0.25), 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= vDrop.z * fall(0.1, 1.0, length(vDrop.xy));
}
