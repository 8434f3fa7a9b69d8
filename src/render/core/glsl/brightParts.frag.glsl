#include <common>
uniform mediump sampler2D inputBuffer;
uniform float threshold, smoothing;
varying vec2 vUv;

// Multisampling may shade a sliver from outside its edges. One such pixel, unbounded, would glare over half the picture.
const float BRIGHTEST = 4.0;

void main() {
  vec4 light = clamp(texture2D(inputBuffer, vUv), 0.0, BRIGHTEST);
  gl_FragColor = light * smoothstep(threshold, threshold + smoothing, luminance(light.rgb));
}
