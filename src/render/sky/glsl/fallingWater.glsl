// A waterfall and its spray, at a place in degrees. `cascade` holds its bearing, width and top. Coverage is in alpha.
vec4 fallingWater(vec2 place, vec3 cascade) {
  float aside = place.x - cascade.x;
  float drop = 1.0 - place.y / cascade.z;
  // Water speeds up as it falls, so its pattern stretches with the root of the drop.
  float fallen = sqrt(max(drop, 0.0) + 0.015);
  float across = aside / (0.5 * cascade.y * (1.0 + drop * drop * 0.5 / sqrt(cascade.y)));
  float strands = across * sqrt(cascade.y) * 0.085 + cascade.x;
  vec3 ropes = lakeNoise(vec2(strands, fallen * 0.05 - uTime * 0.004));
  vec3 gouts = lakeNoise(vec2(strands * 2.3, fallen * 0.42 - uTime * 0.085));
  vec3 billows = lakeNoise(vec2(aside, place.y - uTime * 0.22) * 0.22 / cascade.z + gouts.r * 0.004);

  float sheet = fall(0.6, 1.05, abs(across) + 0.05 * ropes.g + 0.03 * gouts.g) * smoothstep(-0.004, 0.012, drop + 0.003 * ropes.r);
  sheet *= smoothstep(-1.9, 0.3, ropes.r * 0.8 + ropes.g * 0.55 + gouts.g * 0.3 + drop * 0.9);
  float white = 0.62 + 0.13 * gouts.g + 0.1 * gouts.r + 0.09 * ropes.g + 0.5 * exp(-square(drop * 22.0 - 0.6));

  vec2 inPlume = vec2(aside / (cascade.y + 0.25 * cascade.z), place.y / (0.12 * cascade.z + 0.035 * min(cascade.y, 10.0) * cascade.z));
  float plume = fall(0.0, 1.0, length(inPlume) * (1.0 + 0.16 * max(billows.r + 0.3 * billows.g + 1.0, 0.0)));
  float great = smoothstep(0.3, 6.0, cascade.y);
  float cover = 1.0 - (1.0 - sheet * (0.6 + 0.4 * great)) * (1.0 - plume * (0.4 + 0.6 * great));
  vec3 light = (uSkylight + 0.12 * uMoonlight) * mix(white, 0.95, plume) * (0.62 + 0.75 * great);
  return vec4(light, cover * smoothstep(-0.2, 0.25, place.y));
}
