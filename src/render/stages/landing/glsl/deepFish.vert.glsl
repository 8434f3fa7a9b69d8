varying vec4 vOnLens;

vec3 mediumPosition(vec3 world) {
  vOnLens = projectionMatrix * viewMatrix * vec4(world, 1.0);
  return world;
}
