#include <core/fall>

varying vec4 vTint;
varying vec3 vSpark;

void main() {
  float near = max(1.0 - length(vSpark.xy), 0.0);
  float stretch = sqrt(max(vSpark.z, 1.0));
  float grain = step(0.5, vSpark.z) * fall(0.16, 0.3, length(vSpark.xy * vec2(1.0 / stretch, stretch)));
  float glow = vTint.a * near * near;
  // The canvas blends in sRGB and the composer in linear light, where the same cover would be far brighter.
  if (linearToOutputTexel(vec4(0.25)).r < 0.3) glow *= 0.15 + glow;
  gl_FragColor = vec4(vTint.rgb, max(glow, grain));
  #include <colorspace_fragment>
}
