#include <tank/water>
#include <tank/output>

varying vec3 vWorld, vNormal, vAlbedo, vHaze, vLiving;

const float GRIT_BIAS = -1.0;

void main() {
  float drift = texture2D(uPlainPattern, vWorld.xz * 0.06).g;
  float grit = texture2D(uPlainPattern, vWorld.xz * 0.9, GRIT_BIAS).g;
  float ripple = sin(vWorld.z * 5.5 + vWorld.x * 1.3 + drift * 16.0);
  vec3 light = uLamp * (0.42 + 0.06 * ripple + 0.95 * caustic(uSlantPattern, vWorld)) + uShallow + vLiving * (1.0 + 0.2 * ripple);
  gl_FragColor = toned(vHaze + vAlbedo * light * (0.35 + 0.5 * drift + 0.8 * grit));
  #include <colorspace_fragment>
}
