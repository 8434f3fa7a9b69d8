#include <tank/water>

varying vec3 vShade;

void main() {
  gl_FragColor = vec4(uDeep * 0.4, vShade.z * smoothstep(1.0, 0.1, length(vShade.xy)));
  #include <colorspace_fragment>
}
