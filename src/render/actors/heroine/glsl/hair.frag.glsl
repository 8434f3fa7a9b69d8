#include <lake/common>
#include <lake/output>
#include <heroine/lamp>
#include <heroine/toon>
#include <heroine/toonShading>

// uv runs across a lock from -1 to 1, about a multiple of 4, and away from its band of shine.
void main() {
  Lamplit at = underLamp();
  float lit = smoothstep(0.05, 0.4, at.facing) * vReached.x;
  float across = abs(mod(vUv.x + 2.0, 4.0) - 2.0), blur = fwidth(vUv.x);
  float strands = (0.5 * sin(vUv.x * 4.7) + 0.3 * sin(vUv.x * 11.3)) * fall(0.12, 0.5, blur);
  float parting = mix(0.5 * across * across + 0.5 * smoothstep(0.85 - blur, 1.0, across), 0.3, smoothstep(0.3, 1.0, blur));
  float offShine = abs(vUv.y + 0.1 * strands);
  float shine = (fall(0.06, 0.11 + fwidth(vUv.y), offShine) + 0.3 * fall(0.0, 0.7, offShine)) * smoothstep(0.25, 0.7, dot(at.normal, at.toEye));

  vec3 gleam = shine * (1.0 - parting) * (0.5 * at.lamp * lit + 0.1 * moonColour());
  // Silver under a flame would read as blonde, so it takes less of the warmth, and more of the night.
  at.lamp *= vec3(0.66, 0.8, 1.1);
  vec3 silver = vTint * mix(vec3(1.0), vec3(0.42, 0.44, 0.6), parting) * (1.0 + 0.1 * strands);
  gl_FragColor = throughLake(silver * (lampTones(at, lit) + 0.3 * nightFill(at.normal) + 1.2 * moonRim(at) + vAdded) + gleam);
  #include <colorspace_fragment>
}
