varying float vCover;

void main() {
  vCover = uv.y;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
}
