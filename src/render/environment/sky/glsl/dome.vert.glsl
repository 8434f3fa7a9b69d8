#include <lake/common>
#include <sky/atInfinity>

varying vec2 vPlace;
varying vec4 vVeil;

void main() {
  vec3 direction = directionAt(position.xy);
  vPlace = panoramaPlace(radians(position.x), max(direction.y, 0.0));
  vVeil = vec4(mistColour(direction) * (0.3 + 0.7 * exp(-abs(direction.y) * 6.0)), dreadVeil(direction));
  gl_Position = atInfinity(mat3(viewMatrix) * direction);
}
