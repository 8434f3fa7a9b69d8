// A waterfall and its spray, at a place in degrees. `cascade` holds its bearing, width and top. Coverage is in alpha.
vec4 fallingWater(vec2 place, vec3 cascade) {
  float great = smoothstep(0.6, 4.0, cascade.y);
  float drop = 1.0 - place.y / cascade.z;
  // It falls in leaps. At each ledge it steps aside, gathers, and then frays again.
  float leaps = drop * mix(2.7, 1.7, great) + 0.07 * great * (sin(place.x * 0.8) + 0.6 * sin(place.x * 2.1)) * smoothstep(0.0, 0.3, drop);
  float leap = fract(max(leaps, 0.0)), ledges = floor(max(leaps, 0.0)) + smoothstep(0.86, 1.0, leap);
  float aside = place.x - cascade.x - 0.3 * sin(ledges * 2.3) * sign(sin(cascade.x * 5.0));
  float frayed = leap * fall(0.9, 1.0, leap);
  float across = aside / (0.5 * cascade.y * mix(0.25 + 1.5 * drop + 0.7 * frayed, 0.9 + 0.12 * ledges + 0.1 * drop, great) + 1e-3);

  // Water speeds up as it falls, so its pattern stretches with the root of the drop.
  float fallen = sqrt(max(drop, 0.0) + 0.015);
  float strands = across * sqrt(cascade.y) * 0.085 + cascade.x;
  vec3 ropes = lakeNoise(vec2(strands, fallen * 0.05 - uTime * 0.004));
  vec3 gouts = lakeNoise(vec2(strands * 2.3, fallen * 0.42 - uTime * 0.085));
  vec3 billows = lakeNoise(vec2(aside, place.y - uTime * 0.22) * 0.22 / cascade.z + gouts.r * 0.004);

  float sheet = fall(0.65 * great, 1.05, abs(across) + 0.07 * ropes.g + 0.05 * gouts.g) * smoothstep(-0.016, 0.002, drop + 0.003 * ropes.r);
  sheet *= smoothstep(-1.9, 0.7, ropes.r * 0.7 + ropes.g * 0.55 + gouts.g * 0.45 + drop * 0.6) * (1.0 - mix(0.65, 0.4, great) * frayed);
  float white = 0.78 + 0.15 * gouts.g + 0.1 * gouts.r + 0.09 * ropes.g + 0.4 * exp(-square(leap * 9.0 - 0.6));

  vec2 inPlume = vec2((place.x - cascade.x) / (cascade.y + 0.25 * cascade.z), place.y / (cascade.z * (0.2 + 0.03 * min(cascade.y, 10.0))));
  float plume = fall(0.0, 1.0, length(inPlume) * (1.0 + 0.16 * max(billows.r + 0.3 * billows.g + 1.0, 0.0)));
  float cover = 1.0 - (1.0 - sheet * (0.75 + 0.25 * great)) * (1.0 - plume * (0.3 + 0.65 * great));
  vec3 light = (uSkylight * vec3(0.9, 1.1, 1.3) + 0.08 * uMoonlight) * mix(white, 0.95, plume) * (0.8 + 0.75 * great);
  return vec4(light, cover * smoothstep(-0.2, 0.25, place.y));
}
