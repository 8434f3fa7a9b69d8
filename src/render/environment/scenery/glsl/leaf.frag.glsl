#include <lake/common>
#include <lake/output>
#include <scenery/sightLine>
#include <scenery/solid>
#include <scenery/solidShading>

// Thin and living things, of three kinds. With a figure of 0 it is a blade, whose grain.y runs across it from -1 to 1.
// Above 0 it is veined, and grain says where in the net of veins it lies.
// Below 0 it is a veil, cut into strands: grain.x runs across them, and grain.y from 0 at their roots to 1 where none is left.
void main() {
  float isVeil = step(vGrain.z, -0.5);
  vec3 pattern = lakeNoise(vGrain.xy * vec2(1.0, 1.0 - 0.9 * isVeil));
  if (isVeil * (vGrain.y - 0.42 - 0.3 * pattern.g + 0.1 * pattern.b) > 0.0) discard;
  clipSolid();
  vec3 albedo = vColour * mix(1.0 + 0.45 * isVeil * pattern.g, 0.35 + 0.65 * min(pattern.b, 3.0), max(vGrain.z, 0.0));
  gl_FragColor = throughLake(shadeSmooth(albedo, 0.16));
  // Its own light is dimmed less by the water, or a reef would lose its reds.
  gl_FragColor.rgb += albedo * (vGrain.w * exp(-0.13 * vWater.y) * (1.0 - vMist.a) * (1.0 - 0.5 * uDread));
  #include <colorspace_fragment>
}
