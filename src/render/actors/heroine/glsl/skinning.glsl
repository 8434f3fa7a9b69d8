// Shared by every vertex stage of hers. Her meshes stay at the origin, so a skinned point is already in the world.
#include <skinning_pars_vertex>
attribute vec3 hullNormal;
attribute vec2 finish; // which finish, and the weight of its outline
uniform float uViewHeight; // pixels

mat4 skinning() {
  mat4 skin = skinWeight.x * getBoneMatrix(skinIndex.x);
  // Most of her is armour, on one joint.
  if (skinWeight.y > 0.0) skin += skinWeight.y * getBoneMatrix(skinIndex.y);
  if (skinWeight.z + skinWeight.w > 0.0) skin += skinWeight.z * getBoneMatrix(skinIndex.z) + skinWeight.w * getBoneMatrix(skinIndex.w);
  return skin;
}

float metresPerPixel(vec3 world) {
  return 2.0 * distance(cameraPosition, world) / (projectionMatrix[1][1] * uViewHeight);
}
