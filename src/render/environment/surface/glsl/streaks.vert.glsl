#include <lake/common>
#include <surface/afloat>

attribute vec3 flow; // side, seconds of drift from the streak's start, strength
varying vec3 vFlow;

void main() {
  vFlow = flow;
  floatAt(position.xz);
}
