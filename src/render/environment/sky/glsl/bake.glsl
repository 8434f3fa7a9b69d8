// What every layer of the panorama shares. Angles are bearing and elevation, in radians.
uniform vec3 uZenith, uHorizon, uHalo, uAfterglow, uRock;
uniform float uBanks;
varying vec2 vPlace;
varying vec3 vTrait;

vec2 anglesHere() {
  vec2 crowded = vec2(2.0 * vPlace.x - 1.0, vPlace.y);
  vec2 at = crowded / (1.0 + CROWDING - CROWDING * abs(crowded));
  return vec2(at.x * PI, asin(min(at.y, 1.0)));
}

vec3 directionOf(vec2 angles) {
  return vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
}

// Close to the moon the halo whitens toward the moon's own colour.
vec3 innerHalo() {
  return uHalo * 1.1 + uMoonlight * dot(uHalo, vec3(1.0));
}

vec3 air(vec3 direction) {
  float offMoon = distance(direction, uMoon);
  vec3 light = mix(uZenith, uHorizon, exp(-direction.y * 4.5));
  light += uHalo * exp(-offMoon * 5.0) + innerHalo() * exp(-offMoon * 17.0);
  light += uAfterglow * smoothstep(-0.7, 1.0, direction.z) * exp(-direction.y * 7.0);
  return light + mistColour(direction) * 0.7 * exp(-direction.y * 13.0);
}

// Stored as a dithered square root, so that eight bits hold a night sky without bands. The foot of everything is in mist.
vec4 store(vec3 light, vec3 direction, float alpha) {
  light = mix(light, mistColour(direction), 0.5 * exp(-direction.y * 260.0));
  return vec4(sqrt(max(light, 0.0) / PANORAMA_RANGE) + (hash(gl_FragCoord.yx) - 0.5) / 255.0, alpha);
}
