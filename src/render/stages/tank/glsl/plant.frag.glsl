#include <tank/water>
#include <tank/output>

varying vec3 vLit, vHaze;
varying vec2 vLeaf;

void main() {
  float fromMiddle = abs(vLeaf.x);
  float midrib = 1.0 - smoothstep(0.0, 0.16, fromMiddle);
  float veins = abs(fract(vLeaf.y * 11.0 - fromMiddle * 1.4) - 0.5);
  float fold = 0.16 * smoothstep(-0.25, 0.25, vLeaf.x);
  gl_FragColor = toned(vHaze + vLit * (0.72 + fold + 0.25 * midrib + 0.16 * veins - 0.2 * fromMiddle * fromMiddle));
  #include <colorspace_fragment>
}
