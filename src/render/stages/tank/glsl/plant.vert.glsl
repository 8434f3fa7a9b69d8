#include <tank/water>

// Across the leaf (-1 to 1), along it (0 to 1), how far it sways, and its own light.
attribute vec4 leaf;
varying vec3 vLit, vHaze;
varying vec2 vLeaf;

void main() {
  float swell = uTankTime * 0.55 + position.x * 0.23 + position.z * 0.4 - position.y * 0.42;
  vec3 world = position + leaf.z * vec3(sin(swell) + 0.35 * sin(swell * 2.3 + position.x), 0.0, 0.5 * cos(swell * 0.8));
  float dapple = textureLod(uPlainPattern, world.xy * 0.045 + world.z * 0.1 + uTankTime * 0.012, 2.0).g;
  vec3 light = uShallow + livingLight(world, vec3(0.0)) + uLamp * lampPool(world) * (0.55 + 1.5 * uSunlight * smoothstep(0.42, 0.7, dapple));
  float pulse = 0.75 + 0.25 * sin(uTankTime * 0.9 + position.x * 1.7 - position.y * 1.3);
  vec3 clarity = transmittance(world);
  vLit = color * (light * clarity + leaf.w * pulse * sqrt(clarity));
  vHaze = openWater(normalize(world - cameraPosition)) * (1.0 - clarity);
  vLeaf = leaf.xy;
  gl_Position = projectionMatrix * (viewMatrix * vec4(world, 1.0));
}
