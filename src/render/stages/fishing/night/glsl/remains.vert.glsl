#include <underwater/medium>

attribute vec4 from, to; // one end and the radius, the other and the light
varying vec3 vBehind;
varying vec4 vShape; // across and along in radii, half its length, its light

// The radius of its halo, in radii.
const float HALO = 4.0;

void main() {
  vec3 one = (viewMatrix * vec4(from.xyz, 1.0)).xyz, other = (viewMatrix * vec4(to.xyz, 1.0)).xyz, middle = 0.5 * (one + other);
  vec2 run = other.xy - one.xy + 1e-6, along = normalize(run);
  float radius = max(from.w, 0.55 * uSight.y * abs(middle.z)) + 1e-6, stretch = 0.5 * length(run) / radius;
  vShape = vec4(position.x * HALO, position.y * (HALO + stretch), stretch, to.w);
  vBehind = onScreen(exposed(openWater(normalize(from.xyz - cameraPosition + 1e-6))));
  middle.xy += radius * (vShape.x * vec2(along.y, -along.x) + vShape.y * along);
  // Drawn nearer, at the same place on the screen, so that the body that it leaves does not hide it.
  gl_Position = projectionMatrix * vec4(0.5 * middle, 1.0);
}
