#include <lake/light>
#include <lake/fishWater>

// A fish is what the player aims at, so it is lit far more kindly than the bed, and alike in every water.
const vec3 FISH_LIGHT = vec3(2.3, 2.4, 2.4);
const vec3 SHEEN = vec3(0.3, 1.0, 0.8);

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  float depth = vFishSight.w;
  if (depth * uMirrorPass > 0.04) discard;
  float facing = abs(dot(normal, vFishSight.xyz));
  float edge = (1.0 - facing) * (1.0 - facing);
  vec3 waterTint = uSkylight / max(uSkylight.r, max(uSkylight.g, uSkylight.b));

  // Most fish are dark above, to hide from just this view. The added sheen undoes their camouflage.
  // A cursed one's is rose, since its glowing cracks are too fine to see from the skiff.
  vec3 hue = vFishSelf.z > 0.0 ? 1.5 * vFishSelf.z * FISH_ROSE : mix(waterTint, SHEEN, 0.6);
  vec3 sheen = hue * (0.2 + 0.55 * edge);
  vec3 skin = lit * FISH_LIGHT * mix(waterTint, vec3(1.0), 0.65) + sheen + glow;
  vec3 below = mix(uDeepWater, skin, vFishClarity);

  vec3 arriving = 0.6 + moonAndSkyLight(normal) + lanternLight(world, normal);
  vec3 above = mix(lit * arriving + uMoonlight * (0.35 * edge * edge) + glow, vFishMist.rgb, vFishMist.a);
  return mix(below, above, smoothstep(-0.04, 0.08, -depth));
}
