// Clear flesh, which shows only where it is seen edge on; and threads, which fade across their width and so need no multisampling.
#include <underwater/light>
#include <underwater/solidVaryings>

void main() {
  float edge = 1.0 - abs(dot(normalize(vOutward + 1e-6), normalize(cameraPosition - vWorld)));
  gl_FragColor = screened(vColour * mix(1.0, 0.12 + 0.88 * edge * edge, vSkin.w) * max(1.0 - abs(vSkin.x), 0.0), clamp(vVeil, 0.0, 1.0));
}
