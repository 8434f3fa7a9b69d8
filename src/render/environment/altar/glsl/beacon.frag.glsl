#include <lake/common>
#include <lake/output>
#include <altar/waking>
#include <altar/glow>

varying vec2 vSpot;
varying float vRise, vClear;

void main() {
  float size = 0.13 + 0.13 * uKindled, range = length(vSpot);
  float orb = exp(-pow(range / size, 3.0));
  float halo = (0.5 + 0.3 * uKindled) * square(fall(0.0, HALF_WIDTH, range)) / (1.0 + square(0.6 * range / size));
  // Asleep it sends up a thread, and awake a column, with light running up it.
  float streaming = 1.0 + 0.13 * lakeNoise(vec2(vSpot.x * 0.3, vRise * 0.012 - uBeat * 0.03)).r;
  float width = 0.07 + 0.13 * uKindled;
  float shaft = (1.0 / (1.0 + square(vSpot.x / width))) * square(fall(0.0, HALF_WIDTH, abs(vSpot.x))) * streaming;
  shaft *= (0.45 + 0.2 * uKindled) * smoothstep(0.0, 1.6, vRise) * square(fall(0.0, HEIGHT * (0.4 + 0.6 * min(uKindled, 1.0)), vRise));

  float glow = (halo + shaft) * breath() * vClear;
  vec3 colour = mix(flameColour(), vec3(1.0, 0.95, 0.85), min(0.7 * orb + 0.15 * glow, 1.0));
  gl_FragColor = glowOf(colour, glow + 1.5 * orb);
}
