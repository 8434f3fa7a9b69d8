#include <lake/light>
#include <leviathan/mirroring>

vec3 mediumPosition(vec3 world) {
  vec3 place = onTheWater(world);
  float swing = 0.0;
  for (int i = 0; i < 5; i++) swing += uWaves[i].w * length(uWaves[i].xy) * cos(2.0 * wavePhase(uWaves[i], place.xz));
  place.xz += vec2(viewMatrix[0][0], viewMatrix[2][0]) * swing * min(0.5 * max(world.y, 0.0), 1.5);
  // Its image lies as far under the water as it stands above, which keeps each spark its size.
  return mix(cameraPosition, place, 1.0 + max(world.y, 0.0) / cameraPosition.y);
}
