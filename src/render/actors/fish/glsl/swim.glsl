// Body units: x runs from 0 at the snout to 100 at the tail's base, y is up and z is to its left.
const float FISH_TAU = 6.2831853;

float fishSnakiness(float wavelength) {
  return fishFalloff(0.85, 0.55, wavelength);
}

// A wave that travels aft under the envelope of Di Santo et al. 2021. Returns its sideways offset and slope.
vec2 fishSway(float x, float amplitude, float wavelength, float phase) {
  float along = clamp(x / 115.0, -0.1, 1.25);
  float envelope = 0.05 - 0.13 * along + 0.28 * along * along;
  // An eel's whole body takes part.
  envelope = mix(envelope, 0.018 + 0.085 * along, fishSnakiness(wavelength));
  float angle = FISH_TAU * (along / wavelength - phase);
  float slope = 0.15 * along * sin(angle) + envelope * FISH_TAU / wavelength * cos(angle);
  return 0.5 * amplitude * vec2(100.0 * envelope * sin(angle), slope / 1.15);
}

// The rise of a ray's wing, and its slope toward the tip.
vec2 fishFlap(vec3 rest, float span, float depth, float waves, float phase) {
  float reach = 2.0 * rest.z / span;
  float wave = sin(FISH_TAU * (phase - waves * rest.x / 100.0) - 1.2 * abs(reach));
  return depth * wave * vec2(0.5 * span * reach * reach, 2.0 * reach);
}

// Turns xz from +x toward +z, by the angle whose cosine and sine are `turn`.
vec3 fishYaw(vec3 direction, vec2 turn) {
  return vec3(turn.x * direction.x - turn.y * direction.z, direction.y, turn.y * direction.x + turn.x * direction.z);
}

// Lays the body along an arc whose middle is at x = 0, so that it keeps its length.
void fishCurve(inout vec3 point, inout vec3 normal, float curvature) {
  float angle = clamp(curvature * point.x, -1.3, 1.3);
  vec3 backbone = point.x * vec3(1.0 - angle * angle / 6.0, 0.0, angle * (0.5 - angle * angle / 24.0));
  vec2 turn = vec2(cos(angle), sin(angle));
  point = backbone + fishYaw(vec3(0.0, point.yz), turn);
  normal = fishYaw(normal, turn);
}

// A flatfish is built upright with its eyes toward +z, and laid with that side up. `lie` is 1 or -1 for its handedness.
vec3 fishLay(vec3 direction, float lie) {
  return lie == 0.0 ? direction : vec3(direction.x, direction.z, -lie * direction.y);
}

vec3 fishRotate(vec3 direction, vec4 quaternion) {
  return direction + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, direction) + quaternion.w * direction);
}
