// A corner's normal is the way that the line runs.
#include <underwater/medium>

uniform vec3 uKind;
attribute float side;
varying vec3 vWorld;
varying vec2 vAcross; // pixels from the middle, and to the edge

void main() {
  vec3 sight = position - cameraPosition;
  float pixel = uSight.y * (length(sight) + 1e-4);
  float radius = max(uKind.x / pixel, 0.45 * max(1.0, uFrame.y / 800.0));
  vAcross = vec2(side * (radius + 1.0), radius);
  vWorld = position + normalize(cross(normal, sight) + 1e-9) * vAcross.x * pixel;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
