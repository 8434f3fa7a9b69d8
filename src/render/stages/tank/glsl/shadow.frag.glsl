#include <tank/water>

varying vec3 vShade;

void main() {
  gl_FragColor = vec4(uDeep * 0.4, vShade.z * fall(0.1, 1.0, length(vShade.xy)));
  #include <colorspace_fragment>
}
