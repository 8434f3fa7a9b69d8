// The wave's face runs from a ring on the lake (climb 0) up to a ring at its crest (climb 1). Bearings grow to the left.
const float FOOT_RADIUS = 2.2;
const float CREST_RADIUS = 8.0;
const float FIRST_BEARING = -0.34;
const float TALLEST = 9.0;

varying vec3 vWorld, vNormal;
varying float vClimb, vBearing;

float crestHeight(float bearing) {
  return min(10.4 * pow(max(bearing - FIRST_BEARING, 1e-4), 2.25), TALLEST);
}
