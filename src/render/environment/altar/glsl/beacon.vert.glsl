#include <lake/common>
#include <altar/waking>

// An upright card through the flame, turned to the eye. It widens with distance, so that the beacon never thins away.
varying vec2 vSpot; // across and up from the flame, in metres as seen from close by
varying float vRise, vClear;

void main() {
  vec3 toEye = cameraPosition - uAltarFlame;
  float range = length(toEye), swell = max(1.0, sqrt(range / 14.0));
  vec3 across = normalize(vec3(toEye.z, 0.0, -toEye.x));
  vSpot = position.xy / vec2(1.0, swell);
  vRise = position.y;
  vClear = 1.0 - 0.6 * mistAmount(range);
  gl_Position = projectionMatrix * viewMatrix * vec4(uAltarFlame + across * position.x * swell + vec3(0.0, position.y, 0.0), 1.0);
}
