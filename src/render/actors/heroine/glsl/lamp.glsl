// The angler's lantern and the moon, for her and for whatever she holds or stands in. See Lamp.ts.
// Valid in either stage, after <lake/light>. Points and directions are in the world.
uniform vec3 uKeyAt, uKeyLight, uRimFrom;
uniform float uKeyReach;
uniform vec3 uHem, uCollar, uHead; // the ends of her trunk, and the middle of her head

vec3 towardLamp(vec3 world) { return normalize(uKeyAt - world + 1e-5); }

// The lantern's light at a point: full at its reach, and never more than twice that.
vec3 lampAt(vec3 world) {
  vec3 away = (uKeyAt - world) / uKeyReach;
  return uKeyLight * (2.0 / (1.0 + pow(dot(away, away) + 1e-5, 1.4)));
}

// The share of a light that gets past a ball. What lies on the ball itself is left to its own normal.
float pastBall(vec3 toBall, float radius, vec3 toLight) {
  float ahead = dot(toBall, toLight);
  float miss = length(toBall - ahead * toLight);
  return 1.0 - smoothstep(0.6 * radius, 1.3 * radius, ahead) * (1.0 - smoothstep(0.7 * radius, 1.2 * radius, miss));
}

// The same for a rod with round ends.
float pastRod(vec3 toFrom, vec3 toEnd, float radius, vec3 toLight) {
  vec3 rod = toEnd - toFrom, seen = rod - dot(rod, toLight) * toLight;
  return pastBall(toFrom + rod * clamp(-dot(toFrom, seen) / (dot(seen, seen) + 1e-5), 0.0, 1.0), radius, toLight);
}

// The share of a light that gets past her trunk and head. So she throws a soft shadow, with no map to draw.
float pastAngler(vec3 world, vec3 toLight) {
  return pastRod(uHem - world, uCollar - world, 0.16, toLight) * pastBall(uHead - world, 0.11, toLight);
}

vec3 nightHue() { return uSkylight / max(max(uSkylight.r, 1e-4), max(uSkylight.g, uSkylight.b)); }

// What fills the shadows: this water's own sky, and less of it from below.
vec3 nightFill(vec3 normal) {
  return mix(nightHue(), vec3(0.36, 0.56, 1.0), 0.42) * (0.15 + 0.085 * normal.y);
}

vec3 moonColour() { return mix(nightHue(), vec3(0.66, 0.88, 1.0), 0.8) * mix(vec3(1.0), uMoonlight, 0.4); }
