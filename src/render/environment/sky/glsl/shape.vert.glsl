#include <lake/common>

// A shape is laid out in degrees of bearing and elevation.
attribute vec3 trait;
varying vec2 vPlace;
varying vec3 vTrait;

void main() {
  vPlace = panoramaPlace(radians(position.x), sin(radians(max(position.y, 0.0))));
  vTrait = trait;
  gl_Position = vec4(2.0 * vPlace - 1.0, 0.0, 1.0);
}
