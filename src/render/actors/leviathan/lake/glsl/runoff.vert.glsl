#include <lake/common>
#include <leviathan/spine>

// Water pouring from whatever it has lifted clear. Each drop falls from its own place on the body, over and over.
uniform float uWet;
attribute vec4 seed;
varying vec3 vDrop; // the place on its quad, and its opacity

const float SECONDS = 1.2, GRAVITY = 7.5;

void main() {
  vec4 turn;
  float x = mix(4.0, 100.0, seed.x * seed.x);
  vec3 world = backboneAt(max(x, NAPE), turn);
  world += uUnit * turned(vec3(min(x - NAPE, 0.0), 6.0 * (seed.y - 0.7), 8.0 * (seed.z - 0.5)), turn);
  float age = fract(uTime / SECONDS + 31.0 * seed.w) * SECONDS;
  world.y -= 0.5 * GRAVITY * age * age;

  vec4 seen = viewMatrix * vec4(world, 1.0);
  float radius = max(0.014, -seen.z * 0.0014);
  bool falling = world.y > 0.0 && seed.w < uWet;
  if (falling) seen.xy += position.xy * vec2(radius, radius + 0.035 * GRAVITY * age);
  vDrop = vec3(position.xy, 0.7 * fall(0.6, SECONDS, age));
  gl_Position = projectionMatrix * seen;
}
