vec3 mediumPosition(vec3 world) {
  return world;
}
