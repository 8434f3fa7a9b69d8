const vec3 FISH_ROSE = vec3(1.0, 0.13, 0.33);

// Smooth and lumpy, from about -1.5 to 1.5. Folded sines are far cheaper than lattice noise.
float fishLumps(vec3 point) {
  point += 0.75 * sin(point.yzx * 1.7 + 1.3);
  point += 0.22 * sin(point.zxy * 4.3);
  return dot(sin(point), cos(point.yzx));
}

// Glowing cracks: x is their bright core, and y the haze about them. They stay a pixel wide at any distance.
vec2 fishCracks(vec3 rest, float variant) {
  vec3 point = rest * vec3(0.15, 0.21, 0.17) + variant * 37.0;
  float wide = fishLumps(point);
  float pixel = 0.1 * length(fwidth(rest));
  float taper = 0.035 + 0.03 * sin(point.x * 2.3 + point.y * 1.9);
  float core = smoothstep(taper + 2.0 * pixel, taper * 0.3, abs(wide));
  float near = smoothstep(0.75, 0.0, abs(wide));
  core = max(core, 0.6 * near * smoothstep(0.06 + 3.0 * pixel, 0.0, abs(fishLumps(point.zxy * 2.4))));
  return vec2(core, near * near * near);
}

// Negative where a cursed fin has rotted away. `along` runs from its root (0) to its edge (1).
float fishTatters(float across, float along, float variant) {
  float strands = sin(across * 310.0 + variant * 50.0) * sin(across * 127.0 + along * 2.0) + 0.4 * sin(across * 730.0 + along * 9.0);
  return 0.84 - 0.3 * strands - along;
}
