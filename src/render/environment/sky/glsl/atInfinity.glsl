// Projects a direction, given in view space, to just inside the far plane.
vec4 atInfinity(vec3 seen) {
  vec4 clip = projectionMatrix * vec4(seen, 0.0);
  return vec4(clip.xy, clip.w * 0.999998, clip.w);
}

// `place` is bearing and elevation, in degrees.
vec3 directionAt(vec2 place) {
  vec2 angles = radians(place);
  return vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
}

// The share of the sky that the fog of dread hides.
float dreadVeil(vec3 direction) {
  return uDread * (0.4 + 0.55 * exp(-abs(direction.y) * 5.0));
}
