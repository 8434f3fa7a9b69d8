// Lays the model along a spine that leaves its head one way and trails off another.
uniform vec3 uHinge, uAhead, uTrail, uBackward; // uBackward is the side that its back is on
uniform vec4 uBody; // metres to a length of its jaws, radians of gape, the phase of its swimming, its menace
uniform vec2 uRange; // metres from the eye to the play, and the share of them at which it hides what is behind it
attribute vec4 detail;
varying vec3 vWorld, vOutward, vRest, vDetail;

vec3 spineAt(float x) {
  float aft = max(-x, 0.0), straight = 1.6 * (1.0 - exp(-aft / 1.6));
  float wave = 0.6 * smoothstep(0.3, 4.5, aft) * sin(1.05 * aft - uBody.z);
  return uAhead * (max(x, 0.0) - straight) + uTrail * (aft - straight) + uBackward * wave;
}

void main() {
  int part = int(detail.x + 0.5);
  vec3 point = position, outward = normal;
  if (part == PART_TOOTH) point.y *= mix(0.25, 1.0, uBody.w);
  if (part == PART_FIN) point.xz += 0.09 * detail.w * detail.w * sin(1.3 * uBody.z + 0.7 * detail.z + vec2(0.0, 2.0));
  // The jaws bow as they open, like a pair of tongs.
  float forward = max(point.x, 0.0), angle = detail.y * uBody.y * (1.15 - 0.33 * forward * forward);
  mat2 opened = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  point.xy = opened * point.xy;
  outward.xy = opened * outward.xy;

  vec3 spine = spineAt(point.x), along = normalize(spineAt(point.x + 0.05) - spine);
  vec3 aside = normalize(cross(along, uBackward)), up = cross(aside, along);
  vWorld = uHinge + uBody.x * (spine + up * point.y + aside * point.z);
  vOutward = mat3(along, up, aside) * outward;
  vRest = position;
  vDetail = detail.xzw;

  // No water is deep enough for it. So it keeps its place on the screen, and is pressed flat onto a pane that no bed hides.
  vec3 seen = (viewMatrix * vec4(vWorld, 1.0)).xyz;
  float far = max(-seen.z, 0.05 * uRange.x);
  gl_Position = projectionMatrix * vec4(vec3(seen.xy / far, -1.0) * uRange.y * (uRange.x + 0.03 * far), 1.0);
}
