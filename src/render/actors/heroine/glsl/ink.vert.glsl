#include <lake/common>
#include <heroine/skinning>

// Her shape again, a little larger and inside out, which outlines every plate.
uniform float uBacklight;
varying vec3 vColour;
varying float vDepth;

const vec3 INK = vec3(0.003, 0.005, 0.009), SKIN_INK = vec3(0.16, 0.05, 0.05), HAIR_INK = vec3(0.06, 0.1, 0.2);

void main() {
  mat4 skin = skinning();
  vec3 world = (skin * vec4(position, 1.0)).xyz;
  float width = clamp(1.1 * metresPerPixel(world) * max(1.0, uViewHeight / 800.0), 0.0007, 0.0028) * finish.y;
  vec3 ink = finish.x == 0.0 ? SKIN_INK : finish.x == 2.0 ? HAIR_INK : INK;
  vColour = throughAir(ink * (1.0 - 0.45 * uBacklight), world);
  vDepth = depthUnderSurface(world);
  gl_Position = project(apparent(world) + mat3(skin) * hullNormal * width);
}
