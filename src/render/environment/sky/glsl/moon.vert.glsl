#include <lake/common>
#include <sky/atInfinity>

uniform float uMoonRadius;
varying vec2 vDisc;
varying vec3 vDirection;
varying float vClear;

void main() {
  // Laid out on the screen plane, so that a wide lens does not stretch the moon into an egg.
  vec3 centre = mat3(viewMatrix) * uMoon;
  vec3 seen = centre + vec3(position.xy * uMoonRadius * max(-centre.z, 0.0), 0.0);
  vDisc = position.xy;
  vDirection = seen * mat3(viewMatrix);
  vClear = 1.0 - 0.8 * dreadVeil(uMoon);
  gl_Position = atInfinity(seen);
}
