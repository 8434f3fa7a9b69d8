#include <underwater/light>

varying vec3 vShine, vBehind;
varying float vPixels;

void main() {
  vec2 off = 2.0 * gl_PointCoord - 1.0;
  float radius = length(off), disc = 1.0 - smoothstep(1.0 - 2.0 / vPixels, 1.01, radius);
  // A large one is a bright rim with a spark in it, and a small one only a dot.
  float hollow = 0.12 + 0.75 * radius * radius * radius + 1.0 - smoothstep(0.1, 0.35, distance(off, vec2(0.25, -0.4)));
  gl_FragColor = screened(vShine * disc * min(mix(1.0, hollow, smoothstep(3.0, 7.0, vPixels)), 1.0), vBehind);
}
