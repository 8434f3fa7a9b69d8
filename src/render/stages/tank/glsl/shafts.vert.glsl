#include <tank/water>

varying vec3 vWorld, vLight;

void main() {
  vWorld = position;
  float rise = clamp(position.y / 15.0, 0.0, 1.0);
  // A sheet fades out at the surface, at its foot and at both sides, so that no edge of it shows.
  float top = fall(0.75, 1.0, rise);
  float foot = smoothstep(4.0, 7.0, position.y);
  float sides = fall(0.3, 0.5, abs(uv.x - 0.5));
  vec3 lamp = (uLamp * 0.4 + uHalo) * uSunlight;
  vLight = lamp * transmittance(position) * (rise * top * foot * sides);
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}
