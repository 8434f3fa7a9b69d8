#include <lake/common>
#include <heroine/lamp>
#include <heroine/toon>
#include <heroine/skinning>

attribute vec3 tint;
attribute vec4 gilt;
uniform float uSoles; // the height she stands at
uniform float uSwell; // pixels added to the radius, which keep a far rod from vanishing
uniform float uSpotlight; // 1 for her face, which stays readable against the moon
varying vec4 vGilt;
varying float vFinish;

// The dock's lanterns must hold their own against hers.
const float LANTERN_GAIN = 1.6;
const vec3 RIPPLE_LIGHT = vec3(0.42, 0.9, 0.84);

// Moonlight thrown up by the ripples, which plays over whatever faces down near the water.
vec3 waterGlow(vec3 world, float depth) {
  float caustic = 8.0 * textureLod(uNoise, 0.22 * world.xz + 0.2 * world.y + uTime * vec2(0.021, 0.034), 1.0).b;
  return RIPPLE_LIGHT * (0.075 * (0.5 + 0.5 * caustic) * smoothstep(-0.5, 0.6, -vNormal.y) * fall(0.0, 1.1, -depth));
}

void main() {
  mat4 skin = skinning();
  vec3 world = (skin * vec4(position, 1.0)).xyz, facing = mat3(skin) * normal;
  world += mat3(skin) * hullNormal * (uSwell * metresPerPixel(world));
  vec3 ray = world - cameraPosition;
  float range = length(ray), depth = depthUnderSurface(world), up = world.y - uSoles;
  vNormal = facing;
  vWorld = world;
  vTint = tint;
  vGilt = gilt;
  vUv = uv;
  vFinish = finish.x;

  // Against the moon the flame is turned down, most toward her feet and least on her face.
  float kept = mix(0.12, 0.72, max(uSpotlight, 0.42 * square(smoothstep(0.3, 1.5, up))));
  vLamp = lampAt(world) * mix(1.0, kept, uBacklight);
  vReached = vec2(pastAngler(world, towardLamp(world)), pastAngler(world, uRimFrom));
  vAdded = LANTERN_GAIN * lanternLight(world, facing) + waterGlow(world, depth);
  vAir = vec4(mistColour(ray), mistAmount(range) * smoothstep(-1.0, -0.2, world.y));
  vWater = vec4(uExtinction * pathInWater(world, 1.0), depth);
  gl_Position = project(apparent(world));
}
