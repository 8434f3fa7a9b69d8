#include <tank/water>

// Sand and stone. Light and haze change slowly, so they are found here and not for each pixel.
varying vec3 vWorld, vNormal, vAlbedo, vHaze, vLiving;

void main() {
  vWorld = position;
  vNormal = normal;
  vec3 clarity = transmittance(position);
  vAlbedo = color * clarity * lampPool(position);
  vLiving = 3.0 * livingLight(position, normal);
  vHaze = openWater(normalize(position - cameraPosition)) * (1.0 - clarity);
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}
