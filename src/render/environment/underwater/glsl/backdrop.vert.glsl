#include <underwater/medium>

uniform vec4 uCeiling;
varying vec3 vRay, vWater, vMoon;
varying vec4 vShells;

void main() {
  vec2 across = (position.xy + projectionMatrix[2].xy) / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  vRay = vec3(across, -1.0) * mat3(viewMatrix);
  vWater = openWater(normalize(vRay));
  vShells = shellStrengths(normalize(vRay));
  vMoon = refract(uMoonward, vec3(0.0, -1.0, 0.0), uCeiling.x);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
