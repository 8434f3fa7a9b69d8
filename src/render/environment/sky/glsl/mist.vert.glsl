#include <lake/common>
#include <sky/atInfinity>

uniform float uBanks;
varying vec3 vColour;
varying vec4 vWisp; // where to read the noise, the share of the bank's height, its thickness

void main() {
  float thickness = min(uBanks, 1.5) + uDread;
  vec3 world = vec3(cameraPosition.x + position.x, position.y * thickness, cameraPosition.z + position.z);
  float radius = length(position.xz);
  vWisp = vec4((world.xz + uTime * 0.25) * 0.85 / radius + uv.y * 0.16, uv.y, min(thickness, 1.2));
  vColour = mistColour(position) * 1.8;
  gl_Position = project(world);
}
