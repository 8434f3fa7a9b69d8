#include <lake/common>

// A band is laid out in the panorama's own space.
attribute vec3 trait;
varying vec2 vPlace;
varying vec3 vTrait;

void main() {
  vPlace = position.xy;
  vTrait = trait;
  gl_Position = vec4(2.0 * vPlace - 1.0, 0.0, 1.0);
}
