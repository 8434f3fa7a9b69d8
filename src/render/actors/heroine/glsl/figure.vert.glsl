#include <lake/common>
#include <heroine/toon>
#include <heroine/skinning>
#include <heroine/moonward>

attribute vec3 tint;
attribute vec4 gilt;
uniform float uSoles; // the height she stands at
uniform float uSwell; // pixels added to the radius, which keep a far rod from vanishing
uniform float uSpotlight; // 1 for her face, which stays readable against the moon
varying vec4 vGilt;
varying float vFinish;

// Her key light is brighter than the night, and the lanterns must hold their own against it.
const float LANTERN_GAIN = 2.2;

// What the night leaves of the key: the water's own tint, less toward her feet, and less again against the moon.
vec3 nightTint(float up, float spotlight) {
  vec3 hue = uSkylight / max(uSkylight.r, max(uSkylight.g, uSkylight.b));
  float height = smoothstep(0.3, 1.5, up);
  vec3 backlit = mix(vec3(0.2, 0.33, 0.42), vec3(0.86, 0.87, 0.92), max(spotlight, 0.62 * height * height));
  return mix(hue, vec3(1.0), mix(0.55, 0.9, height)) * mix(0.62, 1.0, height) * mix(vec3(1.0), backlit, uBacklight);
}

// Moonlight thrown up by the ripples, which plays over whatever faces down near the water.
vec3 waterGlow(vec3 world, float depth) {
  float caustic = 8.0 * textureLod(uNoise, 0.22 * world.xz + 0.2 * world.y + uTime * vec2(0.021, 0.034), 1.0).b;
  return RIM_COLOUR * (0.075 * (0.5 + 0.5 * caustic) * smoothstep(-0.5, 0.6, -vNormal.y) * fall(0.0, 1.1, -depth));
}

// Sets the two tones of a finish, and returns the strength of its rim.
float chooseTones(int kind, float up) {
  float toKey = dot(vNormal, KEY);
  vShade = SKIN_SHADE;
  vLit = SKIN_LIT;
  if (kind == CLOTH) {
    vShade = vec3(0.34, 0.43, 0.56) * (0.9 + 0.25 * toKey);
    vLit = vec3(0.8, 0.84, 0.88) * (0.75 + 0.3 * toKey);
  } else if (kind == HAIR) {
    vShade = vec3(0.27, 0.35, 0.55) * (0.9 + 0.25 * toKey);
    vLit = vec3(0.8, 0.84, 0.92) * (0.8 + 0.2 * toKey);
  } else if (kind == LACQUER) {
    vShade = vec3(0.24, 0.33, 0.47) * (0.9 + 0.35 * toKey);
    vLit = vec3(0.76, 0.8, 0.84) * (0.55 + 0.45 * toKey);
  } else if (kind == GEM) {
    vLit = vec3(1.25 + 1.9 * uBacklight);
    vShade = 0.5 * vLit;
  } else if (kind == LINING) {
    vShade = vLit = vec3((0.7 + 0.35 * toKey) * (0.35 + fall(0.5, 1.2, up)));
  }
  return kind == SKIN ? 0.1 : kind == HAIR ? 0.26 : kind == METAL ? 0.12 : 0.36;
}

void main() {
  mat4 skin = skinning();
  vec3 world = (skin * vec4(position, 1.0)).xyz, facing = mat3(skin) * normal;
  world += mat3(skin) * hullNormal * (uSwell * metresPerPixel(world));
  vec3 ray = world - cameraPosition;
  float range = length(ray), depth = depthUnderSurface(world), up = world.y - uSoles;
  int kind = int(finish.x + 0.5);
  vNormal = mat3(viewMatrix) * facing;
  vEye = mat3(viewMatrix) * ray / -range;
  vTint = tint;
  vGilt = gilt;
  vUv = uv;
  vFinish = finish.x;

  // Close to, a rod would lose its colour to the rim. From afar it needs all the light that it can get.
  float far = smoothstep(3.0, 5.0, range);
  float rim = chooseTones(kind, up) * (1.0 + 0.9 * uBacklight) * (1.0 - uSwell * (1.0 - 2.0 * far));
  vRim = vec3(moonward(), rim);
  vNight = nightTint(up, kind == HAIR ? 0.75 : uSpotlight) * (1.0 + 1.6 * uSwell * far);
  vAdded = LANTERN_GAIN * lanternLight(world, facing) + waterGlow(world, depth);
  vAir = vec4(mistColour(ray), mistAmount(range) * smoothstep(-1.0, -0.2, world.y));
  vWater = vec4(uExtinction * pathInWater(world, 1.0), depth);
  gl_Position = project(apparent(world));
}
