// The angler and her oar, from under water.
#include <underwater/medium>
#include <heroine/skinning>

attribute vec3 tint;
varying vec3 vWorld, vOutward, vColour;

void main() {
  mat4 skin = skinning();
  vWorld = (skin * vec4(position, 1.0)).xyz;
  // What stands in the air is pressed onto the surface as a shadow, as the hull is.
  vColour = tint * (1.0 - 0.9 * smoothstep(0.0, 0.12, vWorld.y - uSurface));
  vWorld.y = min(vWorld.y, max(uSurface, cameraPosition.y + 0.02));
  vOutward = mat3(skin) * normal;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
}
