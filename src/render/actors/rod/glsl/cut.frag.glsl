#include <lake/common>
#include <lake/output>

uniform float uStrength;
varying vec2 vUv; // along the cut toward the tip, and inward from its edge

const vec3 AQUA = vec3(0.42, 0.9, 0.84);

// Sharp outside, and fading toward her hand.
void main() {
  vec2 at = clamp(vUv, 0.0, 1.0);
  float threads = 0.75 + 0.25 * sin(at.y * 23.0) * sin(at.y * 57.0 + 1.0);
  // The edge is never under two pixels wide, or it would break up.
  float pixel = fwidth(vUv.y) + 1e-4;
  float edge = fall(0.0, max(0.07, 3.0 * pixel), at.y);
  float blade = (0.5 * square(1.0 - at.y) * threads + edge) * min(at.y / pixel, 1.0);
  float light = uStrength * blade * at.x * sqrt(at.x) * fall(0.88, 1.0, at.x);
  // The canvas adds in sRGB, where the same light would need more.
  gl_FragColor = vec4(AQUA * light * (drawsToCanvas() ? 0.9 : 0.7), 0.0);
}
