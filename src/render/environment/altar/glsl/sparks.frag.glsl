#include <lake/common>
#include <lake/output>
#include <altar/waking>
#include <altar/glow>

varying vec2 vCorner;
varying float vGlow;

void main() {
  float outward = dot(vCorner, vCorner);
  gl_FragColor = glowOf(mix(AWAKE, vec3(1.0), 0.2), 1.3 * vGlow * max(1.0 - outward, 0.0) / (1.0 + 14.0 * outward));
}
