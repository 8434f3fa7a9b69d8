#include <lake/common>
#include <lake/output>
#include <scenery/sightLine>
#include <scenery/solid>
#include <scenery/solidShading>
#include <scenery/stone>
#include <altar/waking>

// The flame lights the stone round it, the marked face keeps a little light of its own, and the inlay glows.
uniform vec3 uFace; // the middle of the marked face, a step out from the rock

float lampOn(vec3 lamp, vec3 normal, float softness) {
  vec3 toLamp = lamp - vWorld;
  return max(0.75 * dot(normal, normalize(toLamp)) + 0.25, 0.0) / (softness + dot(toLamp, toLamp));
}

vec3 ownLight(vec3 albedo, vec3 normal) {
  float behindFront = uFront - distance(vWorld, uAltarFlame);
  float woken = smoothstep(0.0, 0.5, behindFront);
  vec3 colour = mix(ASLEEP * 0.5, AWAKE * (1.1 + 2.5 * fall(0.3, 1.6, behindFront)), woken);
  vec3 lamps = mix(flameColour(), vec3(1.0), 0.25) * (1.7 + 2.6 * uKindled) * breath() * lampOn(uAltarFlame, normal, 1.5);
  lamps += mix(colour, vec3(0.6), 0.5) * 2.6 * lampOn(uFace, normal, 3.0);
  return albedo * lamps + colour * vGrain.w * (0.55 + albedo.g) * breath();
}
