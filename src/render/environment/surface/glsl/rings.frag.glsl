#include <lake/common>
#include <lake/output>
#include <surface/mark>
#include <surface/ringShape>

varying vec4 vRing, vSpread;

void main() {
  vec3 noise = lakeNoise(vWorld.xz * 0.45 + uTime * 0.012);
  float radius = length(vRing.xy) + 0.012 * noise.r;
  float gap = radius - vRing.z;
  float behindFront = 1.0 - radius / vSpread.z;
  float left = 1.0 - vSpread.y;
  bool spreads = vSpread.x > 0.5;

  float phase = spreads ? behindFront * (15.0 + 9.0 * vSpread.y + 16.0 * behindFront) : contactPhase(gap);
  float train = smoothstep(0.0, 0.07, behindFront) * fall(0.1, 0.65, behindFront) * left * sqrt(max(left, 0.0));
  float size = spreads ? train * 2.2 : vRing.w * contactFade(gap);
  // Rings finer than a pixel would shimmer.
  size *= fall(2.2, 6.0, fwidth(phase));

  // A ring shows best where it runs across the view.
  float across = abs(dot(vRing.xy, normalize(cameraPosition.xz - vWorld.xz))) / (length(vRing.xy) + 1e-4);
  float wave = sin(phase + 0.8);
  float crest = square(square(0.5 + 0.5 * wave)) * (0.55 + 0.45 * across) * clamp(0.8 + 0.3 * noise.r, 0.2, 1.3);

  float churned = vSpread.w * left * 1.7 * fall(0.1, 0.62, radius / vSpread.z);
  float meniscus = min(vRing.w, 1.0) * exp(-abs(gap) * 40.0) * 0.7;
  float foam = spreads ? foamLace(noise, churned) : meniscus;
  gl_FragColor = markColour(size * crest * 0.5 + foam, size * max(-wave, 0.0) * 0.2);
}
