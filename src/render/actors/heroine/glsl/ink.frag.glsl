#include <lake/common>

varying vec3 vColour;
varying float vDepth;

void main() {
  if (vDepth > 0.0) discard;
  gl_FragColor = vec4(vColour, 1.0);
  #include <colorspace_fragment>
}
