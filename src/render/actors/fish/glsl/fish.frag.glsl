#include <fish/shared>
#include <medium>
#include <fish/studio>
#include <fish/curse>

uniform highp sampler2DArray uFishColor, uFishSurface;

#ifdef FISH_LEAN
  // With no anisotropic filter, a finer mipmap keeps spots and bars on a flank that slants away.
  const float FISH_SHARPENING = -0.8;
#else
  const float FISH_SHARPENING = 0.0;
#endif

struct FishSkin {
  vec3 albedo, glow;
  float alpha, metal, roughness, wet;
};

// Tilts the normal by the painted slopes, along the directions in which u and v grow.
vec3 fishRelief(vec3 normal, vec2 slope) {
  vec3 perpY = cross(dFdy(vFishSeen), normal), perpX = cross(normal, dFdx(vFishSeen));
  vec2 uvX = dFdx(vFishUv.xy), uvY = dFdy(vFishUv.xy);
  vec3 alongU = perpY * uvX.x + perpX * uvY.x, alongV = perpY * uvX.y + perpX * uvY.y;
  return slope.x * alongU * inversesqrt(dot(alongU, alongU) + 1e-30) + slope.y * alongV * inversesqrt(dot(alongV, alongV) + 1e-30);
}

// A burning eye with a cat's pupil. One that the curse has opened has no `pupilSize`, and with gentle dread is only a pearl.
FishSkin fishCursedEye(vec2 disc, float pupilSize, float curse) {
  float radius = length(disc);
  float pupil = curse > FISH_DREADFUL ? length(disc * vec2(4.2, 1.0)) - 0.76 : radius - pupilSize + 0.2 * step(pupilSize, 0.01);
  float iris = smoothstep(-0.06, 0.06, pupil) * fishFalloff(0.88, 0.76, radius);
  float core = fishFalloff(0.75, 0.1, radius);
  vec3 glow = mix(FISH_ROSE, vec3(1.0, 0.62, 0.6), core) * (0.6 + 1.1 * curse) * (0.45 + 0.55 * core);
  return FishSkin(vFishTint * 0.15 * iris + 0.004, glow * iris, 1.0, 0.35, 0.3, 1.5);
}

// A metallic iris round a pupil that is drawn out toward the snout, like a teardrop.
FishSkin fishEye(vec2 disc, float pupilSize) {
  float radius = length(disc);
  #ifdef FISH_LEAN
    float lit = 0.6, iris = step(pupilSize, radius);
  #else
    float pupil = radius - pupilSize - 0.07 * smoothstep(0.7, 1.0, -disc.x / (radius + 1e-4));
    float flecks = 0.72 + 0.16 * fishLumps(vec3(disc * 9.0, 1.0));
    float collar = 1.0 + 1.6 * fishFalloff(0.11, 0.03, pupil);
    float lit = flecks * collar * (1.0 - 0.6 * smoothstep(0.0, 0.8, disc.y)) * (1.0 - 0.95 * smoothstep(0.76, 0.97, radius));
    float iris = smoothstep(-0.025, 0.025, pupil);
  #endif
  vec3 glow = vFishTint * vFishUv.w * mix(1.1 - radius, lit, iris);
  return FishSkin(vFishTint * lit * iris + 0.001, glow, 1.0, 0.35, 0.3, 1.5);
}

void fishCurse(inout FishSkin skin, float curse, vec2 cracks) {
  float grey = dot(skin.albedo, vec3(0.3, 0.55, 0.15));
  skin.albedo = mix(skin.albedo, grey * vec3(0.85, 0.62, 1.0), 0.36) * (0.6 - 0.27 * sqrt(max(grey, 0.0))) * (1.0 - 0.55 * cracks.y);
  skin.glow += curse * FISH_ROSE * (0.36 * cracks.x * cracks.x + 0.012 * cracks.y * cracks.y);
}

vec3 fishLight(FishSkin skin, vec3 normal, vec3 toEye) {
  float facing = clamp(dot(normal, toEye), 0.0, 1.0);
  float edge = (1.0 - facing) * (1.0 - facing);
  float grazing = edge * edge * (1.0 - facing);
  vec3 mirrored = reflect(-toEye, normal);
  // Guanine platelets shift from rose to sea green as the flank turns away.
  vec3 albedo = skin.albedo * (1.0 + 0.11 * skin.metal * cos(facing * 9.0 + vec3(0.0, 2.3, 3.6)));
  vec3 sheen = mix(vec3(0.016), albedo, skin.metal) + 0.08 * grazing;
  vec3 light = albedo * (1.0 - skin.metal) * fishDiffuse(normal) + sheen * fishReflection(mirrored, 2.6 * skin.roughness * skin.roughness);
  // The film of mucus is a sharp mirror over all of that. On a dry, rough hide it spreads into a sheen.
  // It also spreads where the surface turns quickly from pixel to pixel, which would otherwise sparkle.
  float film = 0.025 + 0.13 * fishFalloff(0.85, 0.3, skin.wet) + 0.6 * length(fwidth(normalize(vFishSeenNormal)));
  return light + (0.2 + 0.8 * skin.wet) * min(8.0 * skin.wet, 1.0) * (0.04 + 0.25 * grazing) * max(fishReflection(mirrored, film) - 0.35, 0.0);
}

void main() {
  float curse = vFishSelf.z, variant = vFishSelf.w;
  vec4 color = texture(uFishColor, vec3(vFishUv.xy, vFishSelf.x), FISH_SHARPENING);
  vec4 surface = texture(uFishSurface, vec3(vFishUv.xy, vFishSelf.x)); // slope u, slope v, metal, glow
  vec3 toEye = -normalize(vFishSeen);
  vec3 normal = normalize(vFishSeenNormal);
  #ifdef FISH_LEAN
    color.rgb = fishLinear(color.rgb);
  #else
    vec3 relief = fishRelief(normal, surface.xy * 2.0 - 1.004);
  #endif
  FishSkin skin = FishSkin(color.rgb * vFishTint, color.rgb * ((surface.w + vFishUv.w) * 1.7), color.a, surface.z, vFishFinish.x, vFishFinish.y);

  // Thin parts are seen from both sides. The margin spares a body's outline, where smooth normals lean away.
  #ifdef FISH_MEMBRANE
    const int part = PART_MEDIAN_FIN;
    float side = dot(normal, toEye) < 0.0 ? -1.0 : 1.0;
  #else
    int part = int(vFishSelf.y + 0.5);
    float side = dot(normal, toEye) < -0.3 ? -1.0 : 1.0;
  #endif
  normal *= side;
  #ifndef FISH_LEAN
    if (part < PART_PLAIN) normal = normalize(normal + relief);
  #endif
  if (part == PART_EYE && curse == 0.0) skin = fishEye(vFishUv.xy, vFishUv.z);
  if (part == PART_EYE && curse > 0.0) skin = fishCursedEye(vFishUv.xy, vFishUv.z, curse);
  if (part == PART_CAVITY) skin = FishSkin(vFishTint, FISH_ROSE * 0.12 * curse, 1.0, 0.0, 0.8, 0.0);
  if (part == PART_PLAIN) skin = FishSkin(vFishTint, (vFishTint * 1.7 + 0.25 * vFishUv.w) * vFishUv.w, 1.0, 0.0, 0.45, 0.6 * skin.wet);
  // The cracks take derivatives, which is safe here only because a whole triangle takes this branch or none of it does.
  if (curse > FISH_DREADFUL && part == PART_SKIN) fishCurse(skin, curse, fishCracks(vFishRest, variant));

  #ifdef FISH_MEMBRANE
    skin.wet *= 0.25;
    skin.roughness += 0.1;
  #else
    skin.alpha = 1.0;
  #endif

  vec3 light = fishLight(skin, normal, toEye);
  #ifdef FISH_MEMBRANE
    light += 0.12 * skin.albedo; // what shines through from behind
  #endif
  #ifdef FISH_LEAN
    vec3 outward = side * normalize(vFishNormal);
  #else
    vec3 outward = normal * mat3(viewMatrix);
  #endif
  #ifdef MEDIUM_LIGHTS_SKIN
    light = mediumLight(skin.albedo, skin.metal, skin.roughness, vFishWorld, outward);
  #else
    light = fishTone(light);
  #endif
  gl_FragColor = vec4(mediumShade(light, skin.glow, vFishWorld, outward), skin.alpha * vFishFinish.z);
  #ifdef FISH_MEMBRANE
    if (skin.alpha < 0.06) discard;
  #endif
  #include <colorspace_fragment>
}
