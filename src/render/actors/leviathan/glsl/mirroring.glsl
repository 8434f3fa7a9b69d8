// Where on still water the eye sees a point reflected.
vec3 onTheWater(vec3 world) {
  float height = max(world.y, 0.0);
  return vec3(mix(world.xz, cameraPosition.xz, height / (height + cameraPosition.y)), 0.0).xzy;
}
