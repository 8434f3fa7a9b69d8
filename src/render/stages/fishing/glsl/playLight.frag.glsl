// It follows the underwater medium's own code, and adds to its light.
// A fish that the angler can reach must read against any bank and in any dark, so it gets a fill and a rim that scenery does not.
vec3 playLight(vec3 albedo, float metal, float roughness, vec3 world, vec3 normal) {
  vec3 light = mediumLight(albedo, metal, roughness, world, normal);
  normal = normalize(normal);
  vec3 toEye = normalize(cameraPosition - world);
  vec3 hue = uLevel / max(max(uLevel.r, uLevel.g), max(uLevel.b, 1e-5));
  float facing = min(abs(dot(normal, toEye)), 1.0), edge = (1.0 - facing) * (1.0 - facing);
  float key = 0.25 + 0.75 * max(dot(normal, normalize(toEye + vec3(0.0, 0.8, 0.0))), 0.0);
  vec3 added = 0.75 * key * (albedo + 0.02) * mix(vec3(1.0), hue, 0.4) + 0.2 * edge * (0.6 + 0.4 * normal.y) * mix(vec3(1.0), hue, 0.6);

  // Not far behind the lure, nor in a close-up by the lantern. From farther off, the lantern gives a fish the colour of the bank.
  float range = distance(world, cameraPosition);
  float behind = dot(world - uFocus, -vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z));
  float unlit = smoothstep(0.5, 2.2, distance(world, uLantern) / uLampShape.x);
  // It makes up for some of what the water takes on the way to the eye.
  float lost = min(exp(uExtinction.g * range), 4.0);
  return light + 0.75 * lost * added * mix(clamp(0.3 * range - 0.3, 0.1, 0.8), 1.0, unlit) * (1.0 - smoothstep(3.0, 9.0, behind));
}

#define mediumLight playLight
