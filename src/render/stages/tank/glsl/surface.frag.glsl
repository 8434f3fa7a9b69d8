#include <tank/water>
#include <tank/output>

varying vec3 vWater, vClarity;
varying vec2 vPlace;
varying float vLamp;

void main() {
  vec2 uv = vPlace * vec2(0.05, 0.11);
  float swell = texture2D(uSlantPattern, uv + uTankTime * 0.011).g;
  float ripple = 0.55 * swell + 0.45 * texture2D(uSlantPattern, uv * 2.3 + swell * 0.12 - uTankTime * 0.017).g;
  float glint = smoothstep(0.6 - 0.16 * vLamp, 0.76 - 0.1 * vLamp, ripple);
  vec3 seen = vWater * (3.4 * ripple - 0.7) + uLamp * (3.4 * vLamp * glint * uSunlight);
  gl_FragColor = toned(mix(vWater, seen, vClarity));
  #include <colorspace_fragment>
}
