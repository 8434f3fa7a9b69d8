#include <lake/light>
#define MEDIUM_HOLDS

// See Drape.ts, which works out the same curve for her hands.
const int HELD_SPANS = 16;
uniform vec3 uHeldKnots[HELD_SPANS + 1];
uniform vec3 uHeldGrip; // from, to, and how far she has it
uniform float uHeldLength, uHeldAcross, uHeldFromAbove;

float mediumFreedom(vec3 own) {
  float along = mix(own.z, own.x, uHeldAcross);
  return mix(1.0, smoothstep(0.03, 0.3, max(uHeldGrip.x - along, along - uHeldGrip.y) / uHeldLength), uHeldGrip.z);
}

void mediumDrape(inout vec3 own, inout vec3 normal) {
  if (uHeldAcross > 0.5) { own = own.zyx; normal = normal.zyx; }
  float span = uHeldLength / float(HELD_SPANS), spans = own.z / span + 0.5 * float(HELD_SPANS);
  int index = clamp(int(floor(spans)), 0, HELD_SPANS - 1);
  vec3 knot = uHeldKnots[index];
  float past = spans - float(index), slope = mix(knot.z, uHeldKnots[index + 1].z, clamp(past, 0.0, 1.0));
  float mean = 0.5 * (knot.z + slope);
  mat2 turn = mat2(cos(slope), sin(slope), -sin(slope), cos(slope));
  own.zy = knot.xy + past * span * vec2(cos(mean), sin(mean)) + turn * vec2(0.0, own.y);
  normal.zy = turn * normal.zy;
  if (uHeldAcross > 0.5) { own = own.zyx; normal = normal.zyx; }
}

vec3 mediumPosition(vec3 world) {
  return mix(world, apparent(world), uHeldFromAbove);
}
