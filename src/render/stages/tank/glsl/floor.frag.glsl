#include <tank/water>
#include <tank/output>

// The share of all species caught.
uniform float uCompletion;
// Where her shadow lies, and its units to a metre.
uniform vec3 uVisitor;
varying vec3 vSheen;
varying vec2 vPlace;

const vec3 SLATE = vec3(0.09, 0.13, 0.15);
const vec3 PALE_AQUA = vec3(0.16, 0.4, 0.36);
const vec3 DEEP_AQUA = vec3(0.03, 0.62, 0.52);
const vec3 GOLD = vec3(0.95, 0.66, 0.26);
const float CONTOURS = 11.0;

void main() {
  vec2 p = vPlace;
  float shoals = sin(p.x * 0.42 + 1.6 * sin(p.y * 0.5 + 1.0)) * sin(p.y * 0.55 + 0.9 * sin(p.x * 0.33)) + 0.3 * sin(p.x * 0.95 - p.y * 0.8);
  float depth = p.y * 0.85 + shoals * min(p.y * 0.45, 1.9) + 0.012 * p.x * p.x;
  float line = 1.0 - smoothstep(0.0, 1.0, abs(fract(depth) - 0.5) / (fwidth(depth) + 1e-8));
  // Colour spreads outward from the glass, a contour at a time, and deepens as it goes.
  float reached = smoothstep(0.0, 2.0, sqrt(uCompletion) * (CONTOURS + 2.0) - floor(depth));
  vec3 ink = mix(mix(SLATE, mix(PALE_AQUA, DEEP_AQUA, uCompletion), reached), GOLD, step(1.0, uCompletion));
  float terrace = 0.03 * reached * (1.0 - fract(depth + 0.5));
  // The glass throws her shadow toward the eye.
  vec2 behind = (p - uVisitor.xy) / uVisitor.z;
  float shadow = fall(0.1, 0.34 + 0.15 * abs(behind.y), abs(behind.x)) * smoothstep(-0.3, -0.05, behind.y) * fall(0.2, 2.5, behind.y);
  gl_FragColor = toned((vSheen + ink * (line * 0.55 + terrace) * (0.16 + 0.84 * fall(0.5, 7.5, p.y))) * (1.0 - 0.85 * shadow));
  #include <colorspace_fragment>
}
