#include <tank/water>

varying vec3 vWorld, vLight;

void main() {
  vWorld = position;
  float rise = clamp(position.y / 15.0, 0.0, 1.0);
  vLight = (uLamp * 0.4 + uHalo) * transmittance(position) * uSunlight * rise * fall(0.75, 1.0, rise) * smoothstep(4.0, 7.0, position.y) * fall(0.3, 0.5, abs(uv.x - 0.5));
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}
