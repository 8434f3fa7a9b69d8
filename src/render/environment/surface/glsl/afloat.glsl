// Lays a mark on the waves. The surface writes no depth, so the mark needs no lift above it.
varying vec3 vWorld;
varying float vClear; // the share that the mist and the dread leave

void floatAt(vec2 xz) {
  vWorld = vec3(xz.x, surfaceHeight(xz), xz.y);
  vClear = (1.0 - mistAmount(distance(vWorld, cameraPosition))) * (1.0 - 0.3 * uDread);
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
