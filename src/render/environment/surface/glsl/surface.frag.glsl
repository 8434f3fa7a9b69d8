#include <lake/common>
#include <lake/output>
#include <surface/surfaceShared>
#include <surface/ripples>
#ifdef FINE
#include <surface/ringShape>
#include <surface/fineShape>
#else
#include <surface/plainShape>
#endif
#include <surface/surfaceLight>

uniform vec3 uDeepOnCanvas;

void main() {
  vec3 toEye = vEye.xyz;
  Ripples surface = describeSurface();
  vec3 normal = normalize(vec3(-surface.slope.x, 1.0, -surface.slope.y));

  // At grazing angles only the facets leaning toward the eye are seen.
  float roughness = sqrt(surface.variance);
  vec3 seen = normalize(normal + toEye * (roughness * vRipples.z));
  float fresnel = fresnelAt(dot(seen, toEye));
  vec3 bounce = reflect(-toEye, seen);
  // Rays that graze or dip would strike the next wave. Lifting them off the bright horizon stops grey speckle.
  bounce.y = length(vec2(bounce.y, vWaves.w + roughness * 0.5));

  vec4 nearby = reflectedNearby(bounce);
  float unblocked = 1.0 - nearby.a;
  vec3 paths = pathsOfLight(surface, normal);
  #ifdef LIVING
  float living = livingLight(surface);
  #else
  const float living = 0.0;
  #endif
  float sparkle = sparkleAt(surface, toEye, paths.x + paths.z + 0.01 * living > 1e-4);
  vec3 moon = uMoonlight * ((paths.x * sparkle + paths.y) * unblocked);
  vec3 light = (reflectedSky(bounce, roughness) * unblocked + nearby.rgb) * fresnel + moon;
  light += sheenFromAbove(normal, toEye) * (0.3 + 0.7 * unblocked) + throughCrests(surface, normal, toEye) * (1.0 - fresnel);
  light *= 1.0 - 0.5 * uDread;
  // The water's own colour rises and falls with the waves, which gives them body where there is nothing to reflect.
  float body = clamp(0.5 + 0.25 * vWaves.z + 1.2 * surface.height, 0.0, 1.5);
  light += uDeepWater * ((1.0 - fresnel) * body);
  #ifdef LIVING
  light += uLiving * (living * (0.25 + 0.3 * sparkle));
  #endif
  light += uFlame * (paths.z * (0.6 + 0.5 * sparkle) + vRipples.w);
  light = mix(light, vMist.rgb, vMist.a);
  float clarity = (1.0 - 0.85 * fresnel) * (0.6 + 0.4 * unblocked) * (1.0 - vMist.a);

  // What lies underwater is already drawn. A canvas blends in sRGB, so there the sum is linearised about the deep colour.
  vec3 total = light + uDeepWater * clarity;
  float dark = 0.03 + uDeepWater.g;
  float kept = drawsToCanvas() ? clarity * sqrt((dark + uDeepWater.g) / (dark + max(total.g, uDeepWater.g))) : clarity;
  gl_FragColor = vec4(toOutput(total) + clamp(moon - 1.5, 0.0, 0.6) * (1.0 - vMist.a), 1.0 - kept);
  #include <colorspace_fragment>
  gl_FragColor.rgb -= kept * (drawsToCanvas() ? uDeepOnCanvas : uDeepWater);
}
