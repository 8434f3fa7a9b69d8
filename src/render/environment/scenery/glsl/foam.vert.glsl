#include <lake/common>
#include <scenery/placed>

// Marks on the surface. Grain is how much foam there is and how much shade; sway is the speed of the current;
// figure, if above 0, is the height of something whose reflection this vertex stands in for, and glow its half width.
varying vec3 vFoam;
varying vec4 vMark; // x, z, foam, shade
varying vec2 vFlow;

void main() {
  vec2 xz = (modelMatrix * vec4(position, 1.0)).xz;
  if (traits.w > 0.0) {
    vec2 toEye = cameraPosition.xz - xz;
    xz += toEye * position.y / (position.y + max(cameraPosition.y, 0.3)) + normalize(vec2(toEye.y, -toEye.x)) * traits.x;
  }
  vec3 world = vec3(xz.x, surfaceHeight(xz), xz.y);
  float clear = 1.0 - mistAmount(distance(world, cameraPosition));
  vFoam = colour * (traits.w > 0.0 ? uSkylight : vec3(1.0 - 0.4 * uDread));
  vMark = vec4(xz, grain * clear);
  vFlow = vec2(traits.y, traits.w);
  gl_Position = project(world);
}
