#include <lake/light>
#include <heroine/lamp>

attribute vec4 source; // where it leaves the fish, and a number of its own from 0 to 1
uniform float uAge, uFlow, uSize;
varying vec2 vCorner;
varying vec4 vLight;

const float FALLS_FOR = 0.42;

void main() {
  float cycle = uAge / (FALLS_FOR + 0.5 * source.w) + 7.0 * source.w;
  float age = fract(cycle) * (FALLS_FOR + 0.5 * source.w);
  float falls = step(fract(13.0 * source.w + 0.618 * floor(cycle)), uFlow) * (1.0 - smoothstep(0.6 * FALLS_FOR, FALLS_FOR, age));
  vec3 world = (modelMatrix * vec4(source.xyz, 1.0)).xyz - vec3(0.0, 4.9 * age * age, 0.0);
  vec4 seen = viewMatrix * vec4(world, 1.0);
  // It draws out as it gathers speed.
  seen.xy += position.xy * vec2(uSize, 1.4 * uSize + 0.03 * age);
  vCorner = position.xy;
  vLight = vec4(0.45 * lampAt(world) + 0.45 * moonColour(), falls * step(depthUnderSurface(world), 0.0));
  gl_Position = projectionMatrix * seen;
}
