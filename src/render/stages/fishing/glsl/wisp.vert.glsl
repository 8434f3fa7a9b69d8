#include <lake/common>

uniform vec3 uPlace;
varying vec2 vSpot;

const float RADIUS = 0.42;

void main() {
  vec4 seen = viewMatrix * vec4(uPlace + vec3(0.0, surfaceHeight(uPlace.xz), 0.0), 1.0);
  vSpot = position.xy;
  // It grows a little with distance, so that it can be followed.
  seen.xy += position.xy * RADIUS * (0.55 - 0.06 * seen.z);
  gl_Position = projectionMatrix * seen;
}
