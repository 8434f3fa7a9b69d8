#include <tank/water>
#include <tank/output>

varying vec3 vWorld, vNormal, vAlbedo, vHaze, vLiving;

void main() {
  // Laid on from the front and above, which is how every stone is seen and lit.
  vec2 uv = vec2(vWorld.x, vWorld.y - 0.75 * vWorld.z);
  vec2 coarse = texture2D(uPlainPattern, uv * 0.11).gb;
  float fine = texture2D(uPlainPattern, uv * 0.43).g;
  // The noise's slope toward the lamp stands in for a bump map.
  float upward = normalize(vNormal).y + (coarse.y - 0.5) * 2.0;
  float skyward = smoothstep(-0.15, 0.9, upward);
  float dapple = 0.2 * uSunlight;
  #ifdef CAUSTICS
    dapple = caustic(uPlainPattern, vWorld);
  #endif
  vec3 light = uShallow * 1.4 + vLiving * (2.0 * coarse.y + 0.4) + uLamp * (0.17 + 0.12 * vNormal.z + skyward * (0.6 + 1.1 * dapple * max(vNormal.y, 0.0)));
  gl_FragColor = toned(vHaze + vAlbedo * light * (0.25 + 3.2 * coarse.x * fine));
  #include <colorspace_fragment>
}
