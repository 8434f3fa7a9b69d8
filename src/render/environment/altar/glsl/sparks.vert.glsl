#include <lake/common>
#include <altar/waking>

// Sparks that lift off the lit water and wind up toward the flame's column.
uniform vec3 uStack;
attribute vec4 seed;
varying vec2 vCorner;
varying float vGlow;

void main() {
  float life = fract(seed.x + uBeat * (0.06 + 0.06 * seed.y));
  float range = 3.0 + 13.0 * seed.z * seed.z, turn = 6.2832 * seed.w + 0.9 * life;
  vec2 xz = uStack.xy + range * (1.0 - 0.35 * life * life) * vec2(cos(turn), sin(turn));
  vec4 seen = viewMatrix * vec4(xz.x, life * (4.0 + 7.0 * seed.y), xz.y, 1.0);
  float behind = uFront - FRONT_AT_WATER - range;
  // Most are thrown up by the front, and only a few go on rising after it.
  float lasting = max(step(0.7, fract(seed.w * 37.0)), fall(25.0, 60.0, behind));
  vGlow = smoothstep(0.0, 3.0, behind) * lasting * smoothstep(0.0, 0.08, life) * fall(0.5, 1.0, life) * smoothstep(1.0, 3.0, -seen.z);
  vCorner = position.xy;
  seen.xy += position.xy * max(0.09, -seen.z * 0.006) * sign(vGlow);
  gl_Position = projectionMatrix * seen;
}
