#include <underwater/medium>

attribute vec3 colour;
attribute vec4 traits; // glow, sway, unused, roughness
varying vec3 vWorld, vOutward, vColour, vPlace, vToFish;
varying vec2 vFinish; // glow, roughness

void main() {
  vec3 place = position + traits.y * sin(uWaterTime * vec3(1.1, 1.5, 0.8) + 2.0 * position.x - 1.3 * position.y);
  vOutward = normalize(mat3(modelMatrix) * normal + 1e-6);
  vWorld = (modelMatrix * vec4(place, 1.0)).xyz;
  // Its top rides the swell, and so is never uncovered.
  vWorld.y += uSurface * smoothstep(-3.0, 0.0, vWorld.y);
  // A stem or a twine is never thinner than about a pixel.
  vWorld += vOutward * 0.35 * uSight.y * distance(vWorld, cameraPosition);
  vColour = colour;
  vPlace = position;
  vToFish = -normalize(modelMatrix[0].xyz);
  vFinish = traits.xw;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
