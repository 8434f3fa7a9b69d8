#include <lake/common>
#include <lake/output>
#include <surface/mark>

uniform vec3 uShine;
varying vec2 vFoam;

void main() {
  vec3 noise = lakeNoise(vWorld.xz * vec2(0.2, 0.11) + uTime * vec2(0.02, 0.03));
  gl_FragColor = markColour(0.72 * foamLace(noise, vFoam.x), 0.0);
  gl_FragColor.rgb *= mix(vec3(1.0), 0.3 + 0.85 * uShine, vFoam.y);
}
