#include <lake/common>

uniform vec4 uBursts[BURSTS]; // x, z, size, the time it began
attribute vec4 seed;
varying vec3 vDrop; // the place on its quad, and its opacity

const float GRAVITY = 7.5; // a little slow, so that the eye can follow

void main() {
  vec4 burst = uBursts[gl_InstanceID % BURSTS];
  float scale = sqrt(burst.z);
  float age = uTime - burst.w - 0.4 * square(fract(seed.w * 17.0)) * scale;

  // Drops leave in a crown of jets, as they do from a real splash. The slowest are soft puffs of mist.
  float bearing = 2.0 * PI * seed.x;
  float jet = 0.75 + 0.25 * sin(bearing * 7.0 + burst.w * 5.0);
  float puff = step(seed.y, 0.07);
  vec3 outward = vec3(cos(bearing), 0.0, sin(bearing));
  vec3 velocity = (outward * (0.15 + 1.2 * seed.z * seed.z) + vec3(0.0, (1.5 + 2.9 * seed.y) * jet + puff, 0.0)) * scale;
  float flown = age * GRAVITY / (2.0 * velocity.y + 1e-4);
  vec3 world = vec3(burst.x, surfaceHeight(burst.xy), burst.y) + outward * 0.16 * burst.z + velocity * age;
  world.y -= 0.5 * GRAVITY * age * age;
  velocity.y -= GRAVITY * age;

  vec4 seen = viewMatrix * vec4(world, 1.0);
  vec2 streak = (mat3(viewMatrix) * velocity).xy + 1e-4;
  vec2 along = normalize(streak);
  float radius = max((0.005 + 0.014 * square(seed.w) + puff * (0.1 + 0.2 * flown)) * scale, -seen.z * 0.0016);
  vec2 corner = along * position.y * (radius + 0.014 * length(streak)) + vec2(along.y, -along.x) * position.x * radius;
  bool flying = burst.z > 0.0 && flown > 0.0 && flown < 1.0;
  seen.xy += flying ? corner : vec2(0.0);
  vDrop = vec3(position.xy, mix(0.85, 0.07, puff) * fall(0.7, 1.0, flown));
  gl_Position = projectionMatrix * seen;
}
