// A weaker curse than this is gentle: it neither cracks the skin nor slits the eyes.
const float FISH_DREADFUL = 0.5;

// Smooth and lumpy, from about -1.5 to 1.5. Folded sines are far cheaper than lattice noise.
float fishLumps(vec3 point) {
  point += 0.75 * sin(point.yzx * 1.7 + 1.3);
  point += 0.22 * sin(point.zxy * 4.3);
  return dot(sin(point), cos(point.yzx));
}

vec3 fishZigzag(vec3 point) {
  return abs(fract(point) - 0.5) * 4.0 - 1.0;
}

// Made of flat facets, so that the places where it is zero run in straight lines and sharp corners.
float fishFracture(vec3 point) {
  #ifndef FISH_LEAN
    point += 0.13 * fishZigzag(point.yzx * 1.3 + 0.6 * point.zxy) + 0.028 * fishZigzag(point.zxy * 4.7 - 3.1 * point.yzx);
  #endif
  return dot(fishZigzag(point + 0.45 * point.yzx), vec3(1.0, 0.55, 0.45));
}

// Glowing cracks: x is their bright core, and y the scorching about them. They stay a pixel wide at any distance.
vec2 fishCracks(vec3 rest, float variant) {
  vec3 point = rest * vec3(0.022, 0.02, 0.02) + variant * 37.0;
  float trunk = fishFracture(point);
  float near = fishFalloff(0.8, 0.0, abs(trunk));
  float width = 0.016 + 0.016 * sin(rest.x * 0.21 + rest.y * 0.33 + variant * 9.0);
  float core = fishFalloff(width + fwidth(trunk), width * 0.2, abs(trunk));
  #ifndef FISH_LEAN
    float branch = fishFracture(point.yxz * vec3(2.6, 1.5, 2.0) + 0.3);
    core = max(core, 0.8 * near * fishFalloff(0.04 * near + fwidth(branch), 0.0, abs(branch)));
  #endif
  // Widened to a pixel, they dim to match, or a distant fish would be all glare.
  // They open only in patches, and leave the rest of the skin to say what species it is.
  float open = smoothstep(-0.3, 0.5, sin(rest.x * 0.075 + variant * 21.0) + 0.6 * sin(rest.y * 0.13 + variant * 8.0));
  return open * vec2(core * mix(1.0, 0.3, smoothstep(0.05, 0.5, fwidth(trunk))), near * near);
}
