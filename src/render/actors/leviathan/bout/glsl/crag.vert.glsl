// One of Crags.ts. Its pattern is laid in its own metres, so that it does not slide as the rock moves.
varying vec3 vWorld, vOutward, vOwn;
varying float vTip;

void main() {
  mat4 placing = modelMatrix * instanceMatrix;
  vec3 size = vec3(length(placing[0].xyz), length(placing[1].xyz), length(placing[2].xyz));
  vWorld = (placing * vec4(position, 1.0)).xyz;
  vOutward = mat3(placing) * (normal / (size * size));
  vOwn = position * size + 7.0 * size.x;
  vTip = position.y;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
