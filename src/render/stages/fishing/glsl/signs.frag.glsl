#include <lake/common>
#include <fishing/markInk>

varying vec2 vPixel, vRadii;
varying vec4 vState;

const vec3 FOAM = vec3(0.5, 0.72, 0.78), SILVER = vec3(0.55, 0.9, 0.9), LIVING_LIGHT = vec3(0.08, 0.85, 0.75);
const int BUBBLES = 9;

// A ripple on the water, `radius` of the way out. It catches the moon on its near and far sides.
float ripple(vec2 unit, float radius) {
  float reach = max(length(unit), 1e-3);
  float pixels = (reach - radius) * reach / max(length(unit / vRadii), 1e-5);
  return stroke(pixels, 0.6 + 0.012 * vRadii.x) * (0.35 + 0.65 * abs(unit.y) / reach) * step(0.0, radius);
}

void main() {
  int kind = int(vState.x + 0.5);
  float age = clamp(vState.y, 0.0, 1.0), own = floor(vState.z + 0.5);
  float swell = sin(PI * age), light = 0.0, dark = 0.0;
  vec2 unit = vPixel / vRadii;
  vec3 colour = FOAM;
  if (kind == RISE) {
    float front = 0.95 * sqrt(age);
    float rings = ripple(unit, front) + 0.7 * ripple(unit, front - 0.2) + 0.4 * ripple(unit, front - 0.38);
    light = 0.85 * rings * (1.0 - age) + fall(0.0, 0.2, length(unit)) * fall(0.02, 0.16, age);
  } else if (kind == FLASH) {
    // A flank turns to the moon, and away again.
    vec2 flank = vec2(unit.x - 0.5 * (age - 0.5), unit.y + 0.5 * unit.x * unit.x * sin(own)) / vec2(0.55, 0.08 + 0.2 * swell);
    colour = SILVER;
    light = swell * swell * (0.6 * square(fall(0.0, 1.0, length(flank))) + 0.1 * fall(0.0, 0.9, length(unit)));
  } else if (kind == FIN) {
    // It rises at the head of its own wake, and sinks again.
    float risen = smoothstep(0.0, 0.6, swell);
    vec2 fin = vPixel / vRadii.x - vec2(0.5, -0.3 * (1.0 - risen));
    float leading = 0.16 - fin.x - 0.45 * fin.y - 2.2 * fin.y * fin.y, trailing = fin.x + 0.14 - 0.35 * fin.y + 1.6 * fin.y * fin.y;
    float inside = min(min(leading, trailing) * vRadii.x, vPixel.y);
    dark = 0.9 * risen * smoothstep(-0.5, 0.7, inside);
    float astern = 0.68 - unit.x;
    float wake = stroke(abs(vPixel.y) - 0.4 * astern * vRadii.y, 1.1) * smoothstep(0.0, 0.05, astern) * fall(0.2, 1.6, astern);
    light = 0.6 * risen * wake * (1.0 - dark) + dark * (0.1 + 0.6 * fall(0.6, 2.0, leading * vRadii.x));
  } else if (kind == FIZZ) {
    for (int bubble = 0; bubble < BUBBLES; bubble++) {
      float life = 3.0 * age + float(bubble) * 0.618;
      vec2 seed = vec2(own + 13.0 * floor(life), 7.0 + 31.0 * float(bubble));
      vec2 place = 0.9 * vec2(hash(seed), hash(seed.yx + 5.0)) - 0.45;
      float size = (0.8 + 0.03 * vRadii.x) * (0.4 + 0.6 * fract(life));
      float off = length(vPixel - place * vRadii);
      light += (stroke(off - size, 0.7) + 0.25 * fall(size - 0.5, size, off)) * fall(0.8, 1.0, fract(life));
    }
    light = sqrt(max(swell, 0.0)) * (0.65 * min(light, 1.0) + 0.07 * fall(0.1, 0.8, length(unit)));
  } else {
    colour = LIVING_LIGHT;
    light = 0.4 * swell * swell * square(fall(0.0, 1.0, length(unit))) * (0.85 + 0.15 * sin(19.0 * age + own));
  }
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
  gl_FragColor = vec4(gl_FragColor.rgb * inked(light), max(dark, 0.4 * inked(light))) * vState.w;
}
