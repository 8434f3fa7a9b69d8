#include <lake/common>
#include <lake/output>
#include <surface/mark>

varying vec3 vFlow;

void main() {
  vec3 noise = lakeNoise(vec2(vFlow.x * 0.3, (vFlow.y - uTime) * 0.1));
  float middle = max(1.0 - square(vFlow.x), 0.0);
  float amount = clamp(vFlow.z, 0.0, 1.0) * middle * (0.7 + 0.14 * noise.r);
  gl_FragColor = markColour(foamLace(noise, amount) * 0.55 + 0.07 * amount, 0.0);
}
