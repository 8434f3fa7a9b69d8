#include <lake/common>
#include <lake/output>
#include <surface/mark>

uniform vec3 uHull;
varying vec4 vWake;
varying float vTravelled;

void main() {
  vec3 noise = lakeNoise(vWorld.xz * 0.55);
  float across = abs(vWake.x) + 0.025 * noise.r;
  float inside = vWake.y - across;
  float astern = vWake.z - uHull.x - uHull.y;

  // Each arm of the V is a row of short crests, feathered back from the path.
  float arm = smoothstep(0.03, 0.18, inside) * fall(0.2, 0.5 + 0.3 * vWake.y, inside);
  float phase = inside * 11.0 - vTravelled * 1.9 + noise.r * 0.5;
  float wave = sin(phase) * fall(1.5, 4.5, fwidth(phase));
  float crests = arm * square(max(wave, 0.0)) * 0.5;

  float bowWave = arm * 1.05 / (1.0 + 0.22 * vWake.z);
  float churn = smoothstep(-0.6, 0.1, astern) * fall(0.1, 0.6 + 0.04 * vWake.z, across) * 0.95;
  float foam = foamLace(noise, (bowWave + churn) * vWake.w) * 0.7;
  gl_FragColor = markColour(foam + crests * vWake.w, arm * max(-wave, 0.0) * 0.25 * vWake.w);
}
