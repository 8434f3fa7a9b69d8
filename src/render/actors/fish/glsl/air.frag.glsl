vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  return lit + glow;
}
