#include <underwater/light>

// The fish's studio lights travel with the eye. Down here the moon and the lantern light the bare skin instead.
#define MEDIUM_LIGHTS_SKIN

vec3 mediumLight(vec3 albedo, float metal, float roughness, vec3 world, vec3 normal) {
  #ifdef FISH_MEMBRANE
    const float SHEER = 0.8;
  #else
    const float SHEER = 0.0;
  #endif
  normal = normalize(normal);
  // A fish near the focus is what the player watches, so its flank gets a little moonlight that it has no right to.
  vec3 toFill = normalize(normalize(cameraPosition - world) + vec3(0.0, 0.7, 0.0));
  float watched = 1.0 - smoothstep(0.8, 2.6, distance(world, uFocus) / uLampShape.y);
  vec3 light = lightUnderWater(albedo, metal, roughness, SHEER, world, normal) +
    albedo * uMoonlight * 0.3 * watched * max(dot(normal, toFill), 0.0) * caustic(world);
  // A far one is a silhouette. Lit truly, it would match the water, as it has evolved to.
  float beyond = distance(world, cameraPosition) - distance(uFocus, cameraPosition);
  return light * (1.0 - 0.8 * smoothstep(0.25, 0.7, uExtinction.g * beyond));
}

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  return seenUnderWater(lit + 1.6 * glow, world);
}
