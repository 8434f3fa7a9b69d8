// Two eyes, and then the lamp on its tail.
uniform vec4 uGlints[2]; // where, and how bright
varying vec4 vGlint; // the place on its quad, its brightness, and 1 for an eye

// In half widths of the picture. On an upright screen its head is too near the middle for its side to be plain.
const float ASIDE = 0.45;

void main() {
  bool isEye = gl_InstanceID < 2;
  vec4 glint = uGlints[isEye ? 0 : 1];
  vec4 seen = viewMatrix * vec4(glint.xyz, 1.0);
  seen.x = sign(seen.x) * max(abs(seen.x), ASIDE * -seen.z / projectionMatrix[0][0]);
  float side = isEye ? 2.0 * float(gl_InstanceID) - 1.0 : 0.0, radius = -0.13 * seen.z;
  if (glint.w > 0.0) seen.xy += (position.xy + vec2(0.5 * side, 0.0)) * radius;
  vGlint = vec4(position.xy * vec2(isEye ? side : 1.0, 1.0), glint.w, float(isEye));
  gl_Position = projectionMatrix * seen;
}
