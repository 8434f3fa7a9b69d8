#include <tank/water>

varying vec3 vSheen;
varying vec2 vPlace;

// Honed stone mirrors the window only as a blur, so the blur is drawn and the scene is not drawn twice.
void main() {
  vPlace = position.xz;
  vec3 ray = normalize(position - cameraPosition) * vec3(1.0, -1.0, 1.0);
  vec2 onGlass = position.xy + ray.xy * position.z / max(-ray.z, 0.01);
  float inWindow = fall(0.6, 1.15, length((onGlass - vec2(0.0, 4.0)) / vec2(15.0 * uGlass, 7.5)));
  vec3 waterSheen = min(openWater(ray), uShallow * 1.3) * 0.2 * exp(-position.z * 0.12);
  vec3 sillSheen = (uLamp * 0.012 + uHalo * 0.07) * exp(-onGlass.y * 0.9);
  vSheen = vec3(0.002, 0.004, 0.005) + inWindow * (waterSheen + sillSheen);
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}
