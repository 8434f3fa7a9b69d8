#include <lake/common>

varying vec2 vCorner;
varying vec3 vLight;

void main() {
  float radius = length(vCorner);
  gl_FragColor = vec4(vLight, 0.0);
  #include <colorspace_fragment>
  gl_FragColor.rgb *= square(fall(0.0, 1.0, radius)) / (1.0 + 30.0 * radius * radius);
}
