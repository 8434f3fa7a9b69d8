uniform vec3 uShine;
varying vec4 vGlint;

const vec3 GOLD = vec3(1.0, 0.62, 0.14);

void main() {
  float left = max(1.0 - length(vGlint.xy), 0.0), halo = left * left * left * left;
  // An almond that slants down toward the snout, with a slit in it.
  vec2 at = vec2(vGlint.x, vGlint.y - 0.38 * vGlint.x) / vec2(0.3, 0.125 * vGlint.z + 1e-3);
  float almond = 1.0 - smoothstep(0.8, 1.0, abs(at.y) + at.x * at.x);
  float slit = smoothstep(0.7, 1.1, length(vGlint.xy / vec2(0.032, 0.125)));
  vec3 eye = GOLD * 0.45 * halo * (1.0 - almond) + mix(GOLD, vec3(1.0, 0.95, 0.6), max(1.0 - length(at), 0.0)) * almond * slit;
  vec3 lamp = uShine * 0.5 * halo + mix(uShine, vec3(1.0), 0.5) * smoothstep(0.88, 0.93, left);
  gl_FragColor = vec4(mix(lamp, eye, vGlint.w) * vGlint.z, 0.0);
  #include <colorspace_fragment>
}
