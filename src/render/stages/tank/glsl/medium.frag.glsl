#include <tank/water>
#include <tank/fishWater>

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  float skyward = smoothstep(-0.1, 0.8, normal.y);
  float edge = 1.0 - abs(dot(normal, vSightLine));
  // The lamp is overhead, so a belly gets only the colour of the water.
  vec3 light = mix(0.3 + 2.5 * uShallow, 0.65 + 0.35 * uLamp, smoothstep(-1.0, 0.15, normal.y));
  vec3 skin = lit * (light * vPool + vLiving + uLamp * (0.9 * skyward * caustic(uPlainPattern, world)));
  // A rim of lamplight parts a dark back from dark water.
  skin += (uHalo * 0.3 + uLamp * 0.04 + 0.08 * vLiving) * (edge * edge * (0.25 + skyward)) + 0.1 * vOpenWater;
  // Its own light carries far only in the dark. In sunlit water, a far curse would be a scribble with no fish behind it.
  vec3 carried = mix(vClarity * vClarity, 1.3 * sqrt(max(vClarity, 0.0)), uDark);
  return mix(vOpenWater, skin, vClarity) + glow * carried;
}
