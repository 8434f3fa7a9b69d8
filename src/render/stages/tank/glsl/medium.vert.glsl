#include <tank/water>
#include <tank/fishWater>

// The first stretch of water is left out, so that a fish near the glass shows its own colours.
uniform float uClearWater;

// The inspected fish's middle and length, and how far every other fish fades into the water.
uniform vec4 uSubject;
uniform float uVeil;

vec3 mediumPosition(vec3 world) {
  float path = max(pathInWater(world) - uClearWater, 0.0);
  float unveiled = 1.0 - uVeil * smoothstep(0.65, 0.95, distance(world, uSubject.xyz) / uSubject.w);
  vClarity = exp(uAbsorption * (-1.5 * path)) * unveiled;
  vSightLine = normalize(world - cameraPosition);
  vOpenWater = openWater(vSightLine);
  vPool = mix(1.0, lampPool(world), 0.45);
  return world;
}
