#include <lake/common>

varying vec2 vCorner;
varying float vGleam;

void main() {
  gl_FragColor = vec4(vec3(0.6, 0.9, 0.92) * vGleam, 0.0);
  #include <colorspace_fragment>
  gl_FragColor.rgb *= fall(0.3, 1.0, length(vCorner));
}
