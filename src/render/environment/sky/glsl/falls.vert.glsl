#include <lake/common>
#include <sky/atInfinity>

attribute vec3 trait;
varying vec3 vPlace, vCascade; // vPlace ends with the share that dread and midnight leave

void main() {
  vec3 direction = directionAt(position.xy);
  vPlace = vec3(position.xy, (1.0 - dreadVeil(direction)) * (1.0 - 0.5 * uMidnight));
  vCascade = trait;
  gl_Position = atInfinity(mat3(viewMatrix) * direction);
}
