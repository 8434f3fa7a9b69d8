#include <lake/common>
#include <surface/afloat>

uniform float uTravelled;
uniform vec3 uHull; // bow, stern, beam
attribute vec3 place; // x, z, heading
attribute vec3 moment; // time, speed, metres travelled
varying vec4 vWake; // metres across, half its width, metres behind the bow, strength
varying float vTravelled;

const float LIFETIME = 7.0;

void main() {
  float age = max(uTime - moment.x, 0.0);
  float behind = uTravelled - moment.z;
  float halfWidth = 0.12 + uHull.z * 0.62 * (1.0 - exp(-behind * 1.1)) + age * (0.12 + 0.13 * moment.y);
  float strength = smoothstep(0.1, 2.4, moment.y) * square(max(1.0 - age / LIFETIME, 0.0)) * fall(0.6, 1.0, behind / WAKE_LENGTH);
  // A spent row closes up, so that it covers no pixels.
  float across = position.x * halfWidth * step(age, LIFETIME);
  vWake = vec4(across, halfWidth, behind, strength);
  vTravelled = moment.z;
  floatAt(place.xy + vec2(cos(place.z), sin(place.z)) * across);
}
