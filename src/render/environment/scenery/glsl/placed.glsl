// What shapes/sheets.ts gives each vertex.
attribute vec3 colour;
attribute vec2 grain;
attribute vec4 traits; // glow, sway, afloat, figure

// The vertex in the world, moved by the wind and, if it floats, lifted and tilted by the waves.
vec3 placed() {
  vec3 world = (modelMatrix * vec4(position, 1.0)).xyz;
  float gust = uTime * 0.9 + world.x * 0.5 + world.z * 0.35;
  world.xz += traits.y * vec2(sin(gust) + 0.35 * sin(gust * 2.7 + world.z * 3.0), 0.6 * sin(gust * 0.7 + 1.0));
  if (traits.z > 0.5) {
    vec2 slope = waveAt(uWaves[0], world.xz).xy + waveAt(uWaves[1], world.xz).xy;
    // The lift keeps a lily pad clear of the water's mesh, which is coarser far away.
    float lift = 0.001 * distance(world, cameraPosition);
    world += vec3(-slope.x * world.y, surfaceHeight(world.xz) + lift, -slope.y * world.y);
  }
  return world;
}

// Living light swells and fades in slow bands that travel across the water.
float pulse(vec3 world) {
  return 0.72 + 0.28 * sin(uTime * 0.8 + world.x * 0.45 + world.z * 0.3 - world.y * 0.9);
}
