#include <lake/common>

varying vec2 vPixel, vRadii;
varying vec2 vStyle;

const vec3 AQUA = vec3(0.21, 0.77, 0.66), GOLD = vec3(0.77, 0.58, 0.27), ROSE = vec3(1.0, 0.19, 0.34), STARLIGHT = vec3(0.15, 0.78, 1.0);

float stroke(float pixels, float width) { return fall(0.5 * width - 0.5, 0.5 * width + 0.7, abs(pixels)); }

// Each kind differs in shape as well as colour: two arcs, a ring under a diamond, a thorned ring, a crowned ring, a ring with a centre.
void main() {
  int kind = int(vStyle.x + 0.5);
  vec2 unit = vPixel / vRadii;
  float reach = max(length(unit), 1e-3);
  float fromRing = (reach - 1.0) * reach / max(length(unit / vRadii), 1e-5);
  vec3 colour = AQUA;
  float ink;
  if (kind == KNOWN) {
    ink = 0.5 * stroke(fromRing, 1.2) * smoothstep(0.45, 0.8, abs(unit.x));
  } else if (kind == UNCAUGHT) {
    colour = GOLD;
    float diamond = dot(abs(vPixel - vec2(0.0, vRadii.y)), vec2(1.0, 0.62));
    ink = max(0.5 * stroke(fromRing, 1.0) * smoothstep(4.0, 8.0, diamond), fall(2.4, 3.6, diamond));
  } else if (kind == CURSED) {
    colour = ROSE;
    float thorns = pow(abs(cos(4.0 * atan(unit.y, unit.x + 1e-6))), 8.0);
    ink = 0.85 * stroke(fromRing - 2.5 * thorns, 1.2 + 4.0 * thorns);
  } else if (kind == GUARDIAN) {
    vec2 crown = vPixel - vec2(0.0, vRadii.y + 3.0);
    float tines = 11.0 - 0.35 * abs(crown.x) - 1.9 * abs(mod(crown.x + 4.0, 8.0) - 4.0);
    float gilt = smoothstep(-0.5, 0.5, min(min(crown.y, tines - crown.y), 10.0 - abs(crown.x)));
    colour = mix(STARLIGHT, 1.3 * GOLD, gilt);
    ink = max(stroke(fromRing, 1.8) + 0.25 * fall(0.0, 10.0, abs(fromRing)), gilt);
  } else {
    colour = kind == BITE ? 1.3 * GOLD : AQUA;
    ink = max(stroke(fromRing, kind == BITE ? 4.0 : 2.2), fall(1.5, 2.5, length(vPixel))) + 0.18 * fall(0.0, 9.0, abs(fromRing));
  }
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= min(ink, 1.0) * vStyle.y;
}
