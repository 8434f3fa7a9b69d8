attribute vec2 grain;
varying float vShade;

void main() {
  vShade = grain.y;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
