#include <lake/common>
#include <fishing/markInk>

varying vec2 vPixel, vRadii;
varying vec2 vStyle;

const vec3 AQUA = vec3(0.21, 0.77, 0.66);

// Each kind differs in shape as well as colour: a star on a thread, a crowned ring, a ring with a centre.
void main() {
  int kind = int(vStyle.x + 0.5);
  vec2 unit = vPixel / vRadii;
  float reach = max(length(unit), 1e-3);
  float fromRing = (reach - 1.0) * reach / max(length(unit / vRadii), 1e-5);
  vec3 colour = 1.3 * GOLD;
  float ink;
  if (kind == SOMETHING_NEW) {
    float thread = stroke(vPixel.x, 0.8) * smoothstep(-1.1, 0.6, unit.y) * step(unit.y, 1.0);
    ink = inked(max(glint(vPixel - vec2(0.0, vRadii.y), 10.0), 0.45 * thread));
  } else if (kind == GUARDIAN) {
    float gilt = crown(vPixel - vec2(0.0, vRadii.y + 3.0));
    colour = mix(STARLIGHT, colour, gilt);
    ink = max(stroke(fromRing, 1.8) + 0.25 * fall(0.0, 10.0, abs(fromRing)), gilt);
  } else {
    if (kind == AIM) colour = AQUA;
    ink = max(stroke(fromRing, kind == BITE ? 4.0 : 2.2), fall(1.5, 2.5, length(vPixel))) + 0.18 * fall(0.0, 9.0, abs(fromRing));
  }
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= min(ink, 1.0) * vStyle.y;
}
