uniform float uRange, uShare;
varying vec2 vScreen;

void main() {
  vec4 clip = projectionMatrix * vec4(0.0, 0.0, -uRange, 1.0);
  vScreen = position.xy;
  // With no area it costs nothing, and its shader is ready before the first catch.
  gl_Position = vec4(position.xy * sign(uShare), clip.z / clip.w, 1.0);
}
