#include <tank/water>

varying vec3 vWater, vClarity;
varying vec2 vPlace;
varying float vLamp;

void main() {
  vPlace = position.xz;
  vec2 away = (position.xz - vec2(1.5 * uSpread, -7.0)) / vec2(9.0 * sqrt(uSpread), 9.0);
  vLamp = exp(-dot(away, away));
  vWater = openWater(normalize(position - cameraPosition));
  vClarity = transmittance(position) * smoothstep(-48.0, -25.0, position.z) * min(uSunlight * 1.5, 1.0);
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}
