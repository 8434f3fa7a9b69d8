#include <tank/water>

varying vec3 vWater;

void main() {
  vWater = openWater(normalize(position - cameraPosition));
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}
