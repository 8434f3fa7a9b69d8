#include <fishing/markInk>

varying vec2 vPixel;
varying vec2 vStyle;

// Each kind differs in shape as well as colour: a star, a thorned ring, a crown, a chevron.
void main() {
  int kind = int(vStyle.x + 0.5);
  vec3 colour = 1.2 * GOLD;
  float ink;
  if (kind == UNCAUGHT) {
    ink = 0.8 * glint(vPixel, 5.0);
  } else if (kind == CURSED) {
    colour = ROSE;
    float thorns = pow(abs(cos(3.0 * atan(vPixel.y, vPixel.x + 1e-6))) + 1e-6, 6.0);
    ink = 0.9 * stroke(length(vPixel) - 3.0 - 1.2 * thorns, 1.0 + 2.4 * thorns);
  } else if (kind == GUARDIAN) {
    float gilt = crown(vPixel + vec2(0.0, 4.0));
    colour = mix(STARLIGHT, colour, gilt);
    ink = max(gilt, 0.4 * (1.0 - smoothstep(4.0, 14.0, length(vPixel))));
  } else {
    float chevron = stroke(0.75 * (vPixel.x - 8.0 + 0.9 * abs(vPixel.y)), 1.6) * (1.0 - smoothstep(5.0, 7.0, abs(vPixel.y)));
    ink = 0.5 * max(chevron, glint(vPixel + vec2(4.0, 0.0), 4.5));
  }
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
  gl_FragColor *= inked(ink * vStyle.y);
}
