#include <lake/common>

// Each drop leaves the fish at its own moment of the leap, and falls from there.
uniform float uLeap;
attribute vec4 origin; // where, and when
attribute vec4 launch; // velocity, and radius
varying vec2 vCorner;
varying float vGleam;

void main() {
  float age = uLeap - origin.w;
  vec3 world = origin.xyz + launch.xyz * age - vec3(0.0, 3.2 * age * age, 0.0);
  vCorner = position.xy;
  vGleam = 0.75 + 0.45 * sin(uTime * 2.0 + origin.w * 900.0);
  vec4 seen = viewMatrix * vec4(world, 1.0);
  seen.xy += position.xy * launch.w * step(0.0, age) * step(0.0, world.y);
  gl_Position = projectionMatrix * seen;
}
