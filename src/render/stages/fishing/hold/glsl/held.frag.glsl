// A catch, wet under the angler's lantern, and in clear water for as much of it as is under.
#include <lake/light>
#include <heroine/lamp>
#define MEDIUM_HAS_LIGHTS

uniform float uHeldFromAbove, uHeldBrightness;

// A giant's tail lies far past the lantern's reach, and must still be seen.
vec3 heldLamp() { return uHeldBrightness * clamp(lampAt(vFishWorld), 0.55 * uKeyLight, uKeyLight); }
vec3 heldToLamp() { return normalize(towardLamp(vFishWorld) + 0.2 * normalize(cameraPosition - vFishWorld) + vec3(0.0, 0.2, 0.0)); }

vec3 fishDiffuse(vec3 seenNormal) {
  vec3 normal = seenNormal * mat3(viewMatrix);
  return 1.1 * nightFill(normal) + heldLamp() * vec3(1.0, 1.1, 1.3) * (0.1 + max(0.92 * dot(normal, heldToLamp()) + 0.08, 0.0))
    + 0.9 * moonColour() * smoothstep(0.0, 0.7, dot(normal, uRimFrom));
}

// A round light in a mirror. Blurring spreads it and keeps its energy.
float heldGlint(vec3 ray, vec3 toLight, float radius, float blur) {
  float spread = radius * radius + blur * blur;
  return exp((2.0 * dot(ray, toLight) - 2.0) / spread) * radius * radius / spread;
}

vec3 fishReflection(vec3 seenRay, float blur) {
  vec3 ray = seenRay * mat3(viewMatrix), toLamp = heldToLamp();
  vec3 sky = nightFill(ray) * (0.6 + 1.5 * smoothstep(-0.2 - blur, 0.2 + blur, ray.y));
  float flame = 22.0 * heldGlint(ray, toLamp, 0.13, blur) + 0.7 * heldGlint(ray, toLamp, 1.0, blur);
  // A flame's true glint is one spot. Drawn out along the flank, it says that the whole fish is wet.
  float offStreak = (ray.y - 0.6) / (0.05 + blur);
  flame += 17.0 * exp(-offStreak * offStreak) * 0.05 / (0.05 + 2.5 * blur) * smoothstep(0.1, 0.9, dot(ray, toLamp));
  // The open sky overhead draws one long line down its back.
  float overhead = 2.0 * smoothstep(0.86 - blur, 0.96 + blur, ray.y) / (1.0 + 14.0 * blur);
  return sky + heldLamp() * vec3(1.0, 1.2, 1.55) * (0.1 + flame) + moonColour() * (10.0 * heldGlint(ray, uRimFrom, 0.3, blur) + overhead);
}

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  float depth = depthUnderSurface(world);
  if (depth * uMirrorPass > 0.04) discard;
  // The water shades what is near it, and runs off it in threads.
  float runnel = sin(vFishRest.x * 4.0 + 5.0 * sin(vFishRest.x * 0.6) + 1.3 * sin(vFishRest.y + vFishRest.x * 0.25)) * sin(vFishRest.x * 1.1);
  lit *= 1.0 - smoothstep(-0.18, 0.0, depth) * (0.25 - 0.22 * smoothstep(0.55, 0.95, runnel));
  float under = smoothstep(0.0, 0.02, depth);
  vec3 clarity = exp(-vec3(2.6, 1.6, 1.2) * max(depth, 0.0) * mix(0.3, 1.0, uHeldFromAbove));
  vec3 seen = mix(uDeepWater, lit * mix(vec3(1.0), vec3(0.55, 0.85, 1.0), under) + glow, clarity);
  // It climbs the skin in a bright thread.
  float lapping = 0.5 + 0.5 * sin(world.x * 31.0 + 3.0 * sin(world.x * 11.0 + world.z * 17.0));
  return seen + (0.25 * moonColour() + 0.2 * heldLamp()) * lapping * (1.0 - smoothstep(0.0, 0.008, abs(depth + 0.002)));
}
