#include <lake/common>

attribute vec4 aToken;
uniform float uViewHeight;
varying vec2 vPixel, vRadii;
varying vec2 vStyle; // kind, opacity

// CSS pixels: the smallest half width and half height of a mark, and room round it for its glow and its sign.
const vec2 SMALLEST = vec2(21.0, 12.0);
const float MARGIN = 16.0;
// Metres. A lie's mark is drawn no farther off than this, so it is behind the angler but before any island.
const float BEFORE_SCENERY = 10.0;

void main() {
  vStyle = vec2(floor(aToken.w), fract(aToken.w));
  bool stands = int(vStyle.x) == SOMETHING_NEW;
  vec3 world = vec3(aToken.x, stands ? 0.0 : surfaceHeight(aToken.xy), aToken.y);
  vec3 toEye = cameraPosition - world;
  // A ring is drawn a little nearer the eye, so that a wave does not cut it in half.
  vec4 clip = project(world + toEye * max(stands ? 1.0 - BEFORE_SCENERY / length(toEye) : 0.0, 0.04));
  float pixelsPerMetre = 0.5 * uViewHeight * projectionMatrix[1][1] / length(toEye);
  vRadii = max(aToken.z * pixelsPerMetre * (stands ? vec2(0.0, 1.0) : vec2(1.0, normalize(toEye).y)), SMALLEST);
  vPixel = position.xy * (vRadii + MARGIN);
  vec2 perPixel = 2.0 / uViewHeight * vec2(projectionMatrix[0][0] / projectionMatrix[1][1], 1.0);
  gl_Position = clip + vec4((vPixel + vec2(0.0, stands ? vRadii.y : 0.0)) * perPixel * clip.w, 0.0, 0.0);
}
