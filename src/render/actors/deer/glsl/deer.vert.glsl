#include <lake/common>
#include <skinning_pars_vertex>
uniform float uPresence[HERD];
attribute vec3 colour;
varying vec3 vWorld, vNormal, vColour;
varying float vPresence;

void main() {
  mat4 skin = skinWeight.x * getBoneMatrix(skinIndex.x) + skinWeight.y * getBoneMatrix(skinIndex.y);
  vWorld = (skin * vec4(position, 1.0)).xyz;
  vNormal = normalize(mat3(skin) * normal);
  vColour = colour;
  vPresence = uPresence[int(skinIndex.z)];
  // Swollen by a fraction of a pixel, or far legs and antlers would glitter away to nothing.
  vWorld += vNormal * distance(vWorld, cameraPosition) * 0.0004;
  gl_Position = project(vWorld);
}
