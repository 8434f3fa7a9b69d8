#include <tank/water>
#include <tank/fishWater>

// The first stretch of water is left out, so that a fish near the glass shows its own colours.
uniform float uClearWater;

// The inspected fish's middle and length, and how far every other fish fades into the water.
uniform vec4 uSubject;
uniform float uVeil;

vec3 mediumPosition(vec3 world) {
  float path = max(pathInWater(world) - uClearWater, 0.0);
  float apart = smoothstep(0.65, 0.95, distance(world, uSubject.xyz) / uSubject.w);
  // Against black water, the faintest fish still shows.
  float unveiled = 1.0 - uVeil * (1.0 + 0.12 * uDark) * apart;
  vClarity = exp(uAbsorption * (-1.15 * path)) * unveiled;
  vSightLine = normalize(world - cameraPosition);
  vOpenWater = openWater(vSightLine);
  // In the dark a fish has little but the light of its neighbours, until it is looked at.
  float dark = uDark * (1.0 - min(1.25 * uVeil, 1.0) * (1.0 - apart));
  vPool = mix(1.0, lampPool(world), 0.45) * (1.0 - 0.8 * dark);
  vLiving = 1.6 * dark * livingLight(world, vec3(0.0));
  return world;
}
