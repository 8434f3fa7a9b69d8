#include <lake/common>
#include <lake/output>
#include <altar/waking>
#include <altar/glow>

// Three rings of light run out over the water, leave a net of it behind them, and that sinks back to a pool round the rock.
uniform vec3 uStack;
varying vec3 vWorld;
varying float vClear;

const float RINGS_APART = 3.2;

void main() {
  float range = distance(vWorld.xz, uStack.xy);
  vec3 noise = lakeNoise(vWorld.xz * 0.085 + uBeat * vec2(0.006, 0.009));
  float net = min(noise.b * lakeNoise(vWorld.zx * 0.13 - uBeat * 0.007).b, 4.0);
  float behind = uFront - FRONT_AT_WATER - range + 0.12 * noise.r;

  float rings = 0.0;
  for (float ring = 0.0; ring < 3.0; ring++) {
    float gap = behind - 0.4 - ring * RINGS_APART;
    rings += exp(-abs(gap) * (gap < 0.0 ? 9.0 : 1.7)) / (1.0 + ring);
  }
  float wake = 0.2 * exp(-max(behind, 0.0) * 0.07);
  float pool = 0.42 * square(fall(0.0, POOL, range)) * (1.0 + 0.25 * sin(range * 1.6 - uBeat * 1.1));
  float glow = smoothstep(0.0, 0.4, behind) * (rings * (0.6 + 0.25 * net) + (wake + pool) * (0.25 + 0.6 * net));
  gl_FragColor = glowOf(mix(AWAKE, vec3(1.0, 0.9, 0.65), min(0.25 * glow, 1.0)), glow * vClear * fall(0.5 * WIDEST, WIDEST, range));
}
