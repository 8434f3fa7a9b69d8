#include <lake/common>
#include <lake/output>
#include <surface/mark>

uniform vec3 uShine;
varying vec3 vPatch;

void main() {
  float radius = length(vPatch.xy);
  vec3 noise = lakeNoise(vWorld.xz * 0.3 + uTime * vec2(0.03, 0.02));
  float foam = vPatch.z * foamLace(noise, 1.25 * fall(0.15, 1.0, radius));
  gl_FragColor = markColour(0.5 * foam, 0.0);
  gl_FragColor.rgb *= 0.55 + 0.9 * uShine;
}
