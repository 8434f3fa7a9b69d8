#include <tank/water>

// Size, speed of rise, and a number of its own from 0 to 1.
attribute vec3 mote;
uniform float uFocalPixels;
varying float vAlpha, vHollow;

void main() {
  float rise = mod(position.y + uTankTime * mote.y, 15.0);
  float wander = uTankTime * (0.12 + abs(mote.y)) + mote.z * 40.0;
  vHollow = step(0.5, mote.y);
  vec3 world = vec3(position.x * uSpread, rise, position.z) + mix(0.5, 0.03 * rise, vHollow) * vec3(sin(wander), 0.0, cos(wander * 0.7));
  vec4 seen = viewMatrix * vec4(world, 1.0);
  float pixels = mote.x * uFocalPixels / max(-seen.z, 0.01);
  gl_PointSize = clamp(pixels, 2.0, 28.0);
  float twinkle = 0.7 + 0.3 * sin(wander * 5.0);
  vAlpha = transmittance(world).g * twinkle * min(pixels / 2.0, 1.0) * smoothstep(1.0, 5.0, -seen.z) * (1.0 - 0.4 * uSunlight);
  vAlpha *= mix(1.0, min(0.25 + 2.0 * length(livingLight(world, vec3(0.0))), 1.5), uDark);
  gl_Position = projectionMatrix * seen;
}
