#include <lake/common>
#include <leviathan/spine>

// The water that its lights shine through, against which it is a shadow.
varying float vGlow;

const float REACH = 24.0, SPREAD = 17.0;
// Metres behind the body that it is drawn, so that the body hides it.
const float BEHIND = 3.0;

void main() {
  vec2 xz = uJoints[TAIL_JOINT / 3].xz + position.xy * REACH;
  float total = 1e-5, height = 0.0;
  for (int joint = 0; joint <= TAIL_JOINT; joint += 2) {
    vec2 away = (xz - uJoints[joint].xz) / (SPREAD * uUnit);
    float weight = (1.0 - 0.6 * float(joint) / float(TAIL_JOINT)) * (uJoints[joint].y > 0.0 ? 0.3 : 1.0) / square(1.0 + dot(away, away));
    total += weight;
    height += weight * min(uJoints[joint].y, 0.0);
  }
  vec3 world = apparent(vec3(xz.x, height / total, xz.y));
  vec3 ray = normalize(world - cameraPosition);
  vGlow = total * fall(0.55, 1.0, length(position.xy)) * mix(0.45, 1.0, smoothstep(0.05, 0.6, -ray.y));
  gl_Position = projectionMatrix * viewMatrix * vec4(world + ray * BEHIND, 1.0);
}
