// For fragment shaders only. It brings the medium with it.
#include <underwater/medium>

uniform float uVignette;

// The net of light, laid on any plane. `place` is metres across that plane, and `y` the height in the world.
float causticAcross(vec2 place, float y) {
  if (uPattern.w == 0.0) return 1.0;
  vec2 at = place / uPattern.z;
  vec2 writhe = 0.016 * sin(at.yx * 17.0 + uWaterTime * vec2(1.3, 1.7));
  float net = texture(uRipples, at + writhe + 0.021 * uWaterTime).b;
  // A second net hides the first one's tiling, which broken faces hide by themselves.
  #if defined(UNDERWATER_FINE) && !defined(STONE) && !defined(WOOD) && !defined(LEAF)
    net = 0.65 * net + 0.35 * texture(uRipples, at.yx * 0.71 - writhe - 0.017 * uWaterTime).b;
  #endif
  // Just under the surface the light has not yet come to a focus. Broad patches of it are lost to cloud and cover.
  float focus = uPattern.w * smoothstep(0.05, 0.7, -y);
  vec2 swing = abs(fract(at * 0.37 + 0.6 * at.yx * vec2(0.31, -0.43) - 0.02 * uWaterTime) - 0.5);
  return mix(1.0, 5.0 * net * (0.2 + 1.25 * smoothstep(0.1, 0.85, swing.x + swing.y)), focus);
}

float caustic(vec3 world) {
  return causticAcross(world.xz - 0.45 * world.y, world.y);
}

float glint(vec3 normal, vec3 toEye, vec3 toLight, float roughness) {
  float width = roughness * roughness * roughness + 0.004;
  float facing = clamp(dot(normal, normalize(toEye + toLight + 1e-6)), 0.0, 1.0);
  float spread = facing * facing * (width - 1.0) + 1.0;
  return 0.25 * width / (spread * spread) * smoothstep(0.0, 0.3, dot(normal, toLight));
}

// Moon, lantern and the glow of the water on something that shines.
vec3 lightUnderWater(vec3 albedo, float metal, float roughness, float sheer, vec3 world, vec3 normal) {
  vec3 toEye = normalize(cameraPosition - world), toLamp = normalize(uLampAt - world + 1e-6);
  vec3 share = moonlightShare(world.y), lamp = lampLight(world), moon = uMoonlight * share * caustic(world);
  vec2 facing = facingLights(world, normal, sheer);
  vec3 ambient = share * ambientOn(normal);
  float edge = pow(1.0 - 0.999 * min(abs(dot(normal, toEye)), 1.0), 4.0);
  vec3 mirror = mix(vec3(0.035), albedo, metal);
  vec3 shine = moon * glint(normal, toEye, toMoon(), roughness + 0.1) + lamp * glint(normal, toEye, toLamp, roughness);
  return albedo * (1.0 - 0.55 * metal) * (ambient + moon * facing.x + lamp * facing.y) + mirror * shine +
    (mirror + 0.7 * edge) * max(1.0 - roughness, 0.0) * share * openWater(reflect(-toEye, normal));
}

float vignette() {
  vec2 off = min(gl_FragCoord.xy / uFrame, 1.0) - 0.5;
  return 1.0 - uVignette * dot(off, off);
}

float filmGrain() {
  return fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5;
}

// Vignette, tone and dither, so that no pass has to follow. The result is linear: end with three's colorspace_fragment.
vec3 developed(vec3 light) {
  vec3 shown = exposed(light * vignette());
  return max(shown + sqrt(shown) * filmGrain() * 0.011, 0.0);
}

// The whole output of what fills the picture, with no colorspace_fragment after it.
vec4 finished(vec3 light) {
  #ifdef UNDERWATER_TO_CANVAS
    // The toe and the sRGB curve together are within two levels of a square root, which saves six powers a pixel.
    vec3 root = sqrt(shouldered(light * vignette()));
    return vec4(max(1.047 * root - 0.043, 0.15 * root) + 0.006 * filmGrain(), 1.0);
  #else
    return linearToOutputTexel(vec4(developed(light), 1.0));
  #endif
}

// The light that leaves a point, as the eye gets it.
vec3 seenUnderWater(vec3 light, vec3 world) {
  vec3 sight = world - cameraPosition;
  float reach = length(sight) + 1e-6;
  return developed(throughWater(light, sight / reach, reach));
}

// The whole output of a SCREENED material, with no colorspace_fragment after it. Both colours are as `onScreen` gives them.
// The canvas blends in sRGB and the composer in linear light, which needs a guess at what is behind to look the same.
vec4 screened(vec3 shine, vec3 behind) {
  if (linearToOutputTexel(vec4(0.25)).r > 0.3) return vec4(shine, 0.0);
  vec3 before = pow(behind + 1e-6, vec3(2.2)), after = pow(behind + max(shine, 0.0) * (1.0 - behind) + 1e-6, vec3(2.2));
  return vec4(max(after - before, 0.0) / (1.001 - before), 0.0);
}
