varying float vCover;

void main() {
  vCover = uv.y;
  // Drawn a little toward the eye, it lies over the first rib and still behind her.
  gl_Position = projectionMatrix * vec4(0.99 * (modelViewMatrix * vec4(position, 1.0)).xyz, 1.0);
}
