// The first stretch of water is left out, so that a fish near the glass shows its own colours.
uniform float uClearWater;

// The inspected fish's middle and length, and how far every other fish fades into the water.
uniform vec4 uSubject;
uniform float uVeil;

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  vec3 ray = normalize(world - cameraPosition);
  float path = max(pathInWater(world) - uClearWater, 0.0);
  vec3 clarity = exp(-uAbsorption * path * 1.5);
  clarity *= 1.0 - uVeil * smoothstep(0.65, 0.95, distance(world, uSubject.xyz) / uSubject.w);
  vec3 water = openWater(ray);
  float skyward = smoothstep(-0.1, 0.8, normal.y);
  float edge = 1.0 - abs(dot(normal, ray));
  // The lamp is overhead, so a belly gets only the colour of the water.
  vec3 light = mix(0.3 + 2.5 * uShallow, mix(vec3(1.0), uLamp, 0.35), smoothstep(-1.0, 0.15, normal.y));
  vec3 skin = lit * (light * mix(1.0, lampPool(world), 0.45) + uLamp * (0.9 * skyward * caustic(world)));
  // A rim of lamplight parts a dark back from dark water.
  skin += (uHalo * 0.3 + uLamp * 0.04) * edge * edge * (0.25 + skyward) + 0.1 * water;
  return mix(water, skin, clarity) + glow * sqrt(clarity);
}
