uniform vec3 uJoints[JOINTS];
uniform vec4 uTurns[JOINTS];
uniform float uUnit;

vec3 turned(vec3 direction, vec4 turn) {
  return direction + 2.0 * cross(turn.xyz, cross(turn.xyz, direction) + turn.w * direction);
}

// The backbone's place and attitude at the form's x, from the nape on.
vec3 backboneAt(float x, out vec4 turn) {
  float along = (x - NAPE) / LINK;
  int joint = min(int(along), JOINTS - 2);
  float share = along - float(joint);
  turn = normalize(mix(uTurns[joint], uTurns[joint + 1], share));
  vec3 bow = turned(vec3(1.0, 0.0, 0.0), uTurns[joint]) - turned(vec3(1.0, 0.0, 0.0), uTurns[joint + 1]);
  return mix(uJoints[joint], uJoints[joint + 1], share) + 0.5 * share * (1.0 - share) * distance(uJoints[joint], uJoints[joint + 1]) * bow;
}
