#include <lake/common>

varying vec3 vColour;
varying vec4 vWisp;

void main() {
  float density = smoothstep(0.0, 0.3, vWisp.z) * square(1.0 - vWisp.z) * smoothstep(-0.5, 1.8, lakeNoise(vWisp.xy).r);
  gl_FragColor = vec4(vColour, 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= density * vWisp.w * 0.7;
}
