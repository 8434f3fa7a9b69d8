// The first stretch of water is left out, so that a fish near the glass shows its own colours.
const float CLEAR_WATER = 4.5;

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  vec3 ray = normalize(world - cameraPosition);
  vec3 clarity = exp(-uAbsorption * max(pathInWater(world) - CLEAR_WATER, 0.0));
  float skyward = smoothstep(-0.1, 0.8, normal.y);
  float edge = 1.0 - abs(dot(normal, ray));
  vec3 skin = lit * (mix(vec3(1.0), uLamp, 0.25) + uLamp * (0.9 * skyward * caustic(world)));
  // A rim of lamplight parts a dark back from dark water.
  skin += (uHalo * 0.6 + uLamp * 0.1) * edge * edge * (0.25 + skyward);
  return mix(openWater(ray), skin, clarity) + glow * sqrt(clarity);
}
