#include <lake/common>
#include <leviathan/spine>

// Spray from either side of the bow, and from wherever the Leviathan's body cuts the water. Each drop flies over and over.
uniform vec3 uBow;
uniform float uSpeed;
attribute vec4 seed;
varying vec3 vDrop; // the place on its quad, and its opacity

const float SECONDS = 0.9, GRAVITY = 7.5;

void main() {
  bool offBow = gl_InstanceID % 3 == 0;
  float side = sign(seed.x - 0.5), age = fract(uTime / SECONDS + 31.0 * seed.w) * SECONDS;
  vec3 joint = uJoints[int(fract(17.0 * seed.x) * float(TAIL_JOINT))];
  vec3 world = offBow ? (modelMatrix * vec4(uBow + vec3(0.35 * side, 0.0, -1.6 + seed.x), 1.0)).xyz : joint;
  float force = min(uSpeed, 1.2) * (offBow ? 1.0 : 1.7 * fall(0.8, 1.8, abs(joint.y)));
  vec3 velocity = mat3(modelMatrix) * vec3(side * (0.8 + 2.2 * seed.y) * force, (1.0 + 2.6 * seed.z) * force, 6.0 * uSpeed);
  float rise = velocity.y * age - 0.5 * GRAVITY * age * age;
  world.xz += velocity.xz * age;
  world.y = surfaceHeight(world.xz) + rise;

  vec4 seen = viewMatrix * vec4(world, 1.0);
  float puff = step(0.86, fract(53.0 * seed.y));
  float radius = max((0.012 + 0.018 * seed.w + puff * (0.15 + 0.6 * age)) * force, -seen.z * 0.0016);
  if (rise > 0.0 && force > 0.05) seen.xy += position.xy * radius;
  vDrop = vec3(position.xy, mix(0.85, 0.12, puff) * fall(0.5, SECONDS, age));
  gl_Position = projectionMatrix * seen;
}
