// The wave's face runs from a ring on the lake (climb 0) up to a ring at its crest (climb 1). Bearings grow to the left.
const float FOOT_RADIUS = 2.2;
const float CREST_RADIUS = 8.0;
const float FIRST_BEARING = -0.34;
const float TALLEST = 9.0;

varying vec3 vWorld, vNormal;
varying float vClimb, vBearing;
varying vec2 vFace; // metres along the lip and down from it
varying vec3 vTones; // how far it has become the page, how much water still shows there, how brightly it glows
varying vec3 vSky;

vec3 skyOnFace(vec3 normal) {
  vec3 toEye = normalize(cameraPosition - vWorld);
  float fresnel = 0.03 + 0.97 * square(square(1.0 - clamp(dot(normal, toEye), 0.0, 1.0)));
  return uDeepWater + panorama(reflect(-toEye, normal), 3.0).rgb * (1.35 * fresnel);
}

float crestHeight(float bearing) {
  return min(10.4 * pow(max(bearing - FIRST_BEARING, 1e-4), 2.25), TALLEST);
}
