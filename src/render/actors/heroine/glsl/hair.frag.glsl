#include <lake/common>
#include <lake/output>
#include <heroine/toon>
#include <heroine/toonShading>

// uv runs across a lock from -1 to 1, about a multiple of 4, and away from its band of shine.
void main() {
  vec3 normal = normalize(vNormal);
  float lit = smoothstep(0.1, 0.3, dot(normal, KEY));
  float across = abs(mod(vUv.x + 2.0, 4.0) - 2.0), blur = fwidth(vUv.x);
  float strands = (0.5 * sin(vUv.x * 4.7) + 0.3 * sin(vUv.x * 11.3)) * fall(0.12, 0.5, blur);
  float parting = mix(0.5 * across * across + 0.5 * smoothstep(0.85 - blur, 1.0, across), 0.3, smoothstep(0.3, 1.0, blur));
  float offShine = abs(vUv.y + 0.1 * strands);
  float shine = (fall(0.06, 0.11 + fwidth(vUv.y), offShine) + 0.3 * fall(0.0, 0.7, offShine)) * smoothstep(0.25, 0.7, dot(normal, vEye));

  vec3 light = vTint * mix(vShade, vLit, lit) * mix(vec3(1.0), vec3(0.4, 0.47, 0.62), parting) * (1.0 + 0.08 * strands);
  light += vec3(0.42, 0.46, 0.44) * (shine * (0.3 + 0.7 * lit) * (1.0 - parting));
  gl_FragColor = throughLake(light * vNight + vTint * vAdded + rimLight(normal));
  #include <colorspace_fragment>
}
