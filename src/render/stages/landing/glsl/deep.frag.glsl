#include <lake/common>
#include <lake/output>
#include <landing/palette>
#include <landing/waterline>

varying vec2 vScreen, vView;

// Shafts fan down from the moon, which is above the picture.
float shafts(vec2 fromMoon) {
  float angle = atan(fromMoon.x + 1e-6, -fromMoon.y);
  float broad = lakeNoise(vec2(angle * 0.45, uTime * 0.004)).r;
  float thin = lakeNoise(vec2(angle * 1.3 + 0.3, -uTime * 0.007)).r;
  return smoothstep(-1.2, 2.2, broad + 0.55 * thin) * exp(-2.6 * angle * angle);
}

// The surface from below, in perspective. `down` is the way from the waterline.
float ceiling(float down) {
  float nearness = 0.3 - down;
  vec2 at = vec2(vView.x, 0.5) / max(nearness, 0.03);
  return smoothstep(0.0, 0.3, nearness) * lakeNoise(at * 0.16 + vec2(0.012, 0.02) * uTime).b;
}

float motes(vec2 at) {
  vec2 cell = floor(at);
  vec2 centre = 0.15 + 0.7 * vec2(hash(cell + 17.0), hash(cell + 71.0));
  return fall(0.0, 0.035, distance(fract(at), centre)) * hash(cell + 43.0);
}

void main() {
  float under = underWaterline(vScreen);
  float down = min(under, 1.08 - vScreen.y) * 0.5;
  vec2 fromMoon = vView - vec2(0.05, 0.75);
  float reach = exp(-3.0 * square(vView.x)) * exp(-2.6 * down);

  vec3 light = GROUND + vec3(0.002, 0.07, 0.11) * reach;
  light += vec3(0.02, 0.2, 0.22) * reach * (shafts(fromMoon) + 0.9 * ceiling(down));
  light += AQUA * 0.4 * sqrt(reach) * motes(vView * 16.0 + vec2(0.05, -0.12) * uTime);
  // The meniscus on the lens.
  light += AQUA * (0.5 * exp(-under * 110.0) + 0.1 * exp(-under * 12.0));

  if (under < 0.0) discard;
  gl_FragColor = vec4(toOutput(light), smoothstep(0.0, 0.006, under));
  #include <colorspace_fragment>
}
