#include <lake/common>
#include <lake/output>
#include <scenery/sightLine>
#include <scenery/solid>
#include <scenery/solidShading>

// Grain is in metres, along the wood and across it.
void main() {
  vec3 fibre = lakeNoise(vGrain.xy * vec2(0.05, 0.9));
  float figure = (0.2 * fibre.g + 0.1 * fibre.r - 0.09 * (fibre.b - 1.0)) * vGrain.z;
  vec3 albedo = vColour * max(1.0 + figure, 0.2);
  #ifndef HULL
  albedo *= mix(vec3(1.0), vec3(0.3, 0.42, 0.33), wetness(0.26 + 0.04 * fibre.r));
  #endif

  vec3 light = shadeSmooth(albedo, max(0.4 + figure, 0.0) * min(vColour.g * 6.0, 1.0));
  clipSolid();
  gl_FragColor = throughLake(light + albedo * vGrain.w);
  gl_FragColor.rgb += vColour * (max(vGrain.w - 2.0, 0.0) * 0.3 * (1.0 - vMist.a));
  #include <colorspace_fragment>
}
