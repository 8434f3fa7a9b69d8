// Sparks.ts says what these hold.
attribute vec4 place, tint;
attribute float core;
uniform float uVeil;
varying vec4 vTint;
varying vec3 vSpark;

void main() {
  vec3 world = place.xyz + vec3(position.xy * place.w, 0.0);
  // It is slid along the sight line to just behind the glass, so that no sand or stone cuts an edge in it.
  float slide = cameraPosition.z > 1.0 ? (world.z + 0.1) / (world.z - cameraPosition.z) : 0.0;
  vTint = vec4(tint.rgb, tint.a * max(1.0 - 1.2 * uVeil, 0.0));
  vSpark = vec3(position.xy, core);
  gl_Position = projectionMatrix * (viewMatrix * vec4(mix(world, cameraPosition, slide), 1.0));
}
