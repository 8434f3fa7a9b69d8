#include <lake/common>

attribute vec4 aPlace; // x, z, radius, heading
attribute vec3 aState;
uniform float uViewHeight;
varying vec2 vPixel, vRadii; // CSS pixels. x runs the way that the fish is going.
varying vec4 vState; // sign, age, its own number, opacity

// A far sign keeps this half width in pixels, and this share of it as its height, or it could not be read.
const float SMALLEST = 17.0, FLATTEST = 0.2;

void main() {
  vec3 world = vec3(aPlace.x, surfaceHeight(aPlace.xy), aPlace.y);
  vec3 toEye = cameraPosition - world;
  float range = length(toEye);
  float radius = max(0.5 * aPlace.z * uViewHeight * projectionMatrix[1][1] / range, SMALLEST);
  vRadii = radius * vec2(1.0, max(toEye.y / range, FLATTEST));
  // A fin stands up out of the water.
  vPixel = position.xy * vec2(radius, max(vRadii.y, int(aState.x) == FIN ? 0.4 * radius : 0.0));
  // From the waterline the surface is only an edge.
  float opacity = (1.0 - 0.6 * mistAmount(range)) * fall(38.0, 52.0, range) * smoothstep(0.5, 1.4, cameraPosition.y);
  vState = vec4(aState, opacity);

  // Drawn nearer the eye by its own width, so that a wave does not cut it in half.
  vec4 clip = project(world + toEye * min(aPlace.z / range, 0.3));
  float way = (mat3(viewMatrix) * vec3(sin(aPlace.w), 0.0, -cos(aPlace.w))).x < 0.0 ? -1.0 : 1.0;
  vec2 perPixel = 2.0 / uViewHeight * vec2(way * projectionMatrix[0][0] / projectionMatrix[1][1], 1.0);
  gl_Position = opacity > 0.0 ? clip + vec4(vPixel * perPixel * clip.w, 0.0, 0.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
