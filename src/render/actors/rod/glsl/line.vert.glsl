#include <lake/common>

uniform float uViewHeight, uPulse;
varying vec2 vLine; // pixels from the middle, and the share of the way from tip to hook
varying float vDepth, vReach, vScale;

void main() {
  vec3 world = apparent(position);
  float metresPerPixel = 2.0 * distance(cameraPosition, world) / (projectionMatrix[1][1] * uViewHeight);
  vScale = max(1.0, uViewHeight / 800.0);
  vReach = (uPulse < 0.0 ? 3.0 : 16.0) * vScale;
  vLine = vec2(uv.x * vReach, uv.y);
  vDepth = depthUnderSurface(position);
  gl_Position = project(world + normal * vLine.x * metresPerPixel);
}
