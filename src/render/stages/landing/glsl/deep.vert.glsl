#include <lake/common>

// Covers the screen at a fixed distance: behind the fish, and in front of the whole lake.
uniform float uDistance;
varying vec2 vScreen, vView;

void main() {
  vScreen = position.xy;
  vView = (position.xy + projectionMatrix[2].xy) / vec2(projectionMatrix[0].x, projectionMatrix[1].y);
  gl_Position = projectionMatrix * vec4(vView * uDistance, -uDistance, 1.0);
}
