uniform vec2 uFacing; // cosine and sine of the camera's heading
varying vec3 vWorld;
varying vec4 vMist; // colour and amount

void main() {
  vec2 away = mat2(uFacing.x, uFacing.y, -uFacing.y, uFacing.x) * position.xz;
  float range = length(away);
  vWorld = vec3(cameraPosition.x + away.x, 0.0, cameraPosition.z + away.y);
  for (int i = 0; i < 5; i++) {
    // A wave leaves the mesh where the rings grow too wide to carry it. Its slope is still drawn.
    float carried = fall(1.6, 3.2, length(uWaves[i].xy) * range * GRID_STEP * max(1.0, range / 30.0));
    vWorld.y += carried * uWaves[i].w * sin(wavePhase(uWaves[i], vWorld.xz));
  }
  vMist = vec4(mistColour(vec3(away.x, 0.0, away.y)), mistAmount(distance(vWorld, cameraPosition)));
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  // The horizon stays in view however near the far plane is.
  gl_Position.z = min(gl_Position.z, gl_Position.w * 0.999995 + step(gl_Position.w, 0.0) * 1e6);
}
