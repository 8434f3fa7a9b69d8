#include <lake/common>
#include <lake/output>

varying vec2 vPlace;
varying vec4 vVeil;

void main() {
  vec3 stored = textureLod(uPanorama, vPlace, 0.0).rgb;
  gl_FragColor = vec4(toOutput(mix(stored * stored * skyKept(), vVeil.rgb, vVeil.a)), 1.0);
  #include <colorspace_fragment>
}
