// The open water, and the surface from below. Drawn after the solids, on what they leave uncovered.
#include <underwater/light>

uniform vec3 uSky, uMoonDisc;
uniform vec4 uCeiling; // refractive index, the waves' tile, their steepness, the moon's radius
varying vec3 vRay, vWater, vMoon; // the open water along the ray, and where the moon stands in the air
varying vec4 vShells;

vec3 nightSky(vec3 ray) {
  float off = distance(ray, vMoon) / uCeiling.w;
  float disc = exp(-off * off * off);
  return uSky * (0.55 + 0.9 * (1.0 - ray.y) * (1.0 - ray.y)) + uMoonDisc * (disc + 0.14 / (1.0 + 0.6 * off * off));
}

vec2 slopeAt(vec2 at, float level) {
  return 8.0 * textureLod(uRipples, at, level).xy - 4.0;
}

vec3 surfaceFromBelow(vec3 ray, float reach) {
  vec2 at = (cameraPosition.xz + ray.xz * reach) / uCeiling.y;
  // This is called in a branch, where there are no derivatives to choose a mipmap by.
  float level = log2(180.0 * reach * uSight.y / (uCeiling.y * max(ray.y, 0.01)));
  float slide = 0.05 * uWaterTime * inversesqrt(uCeiling.y);
  vec2 slope = slopeAt(at + slide, level) + 0.8 * slopeAt(at.yx * 2.9 + vec2(-1.9, 1.3) * slide, level + 1.5).yx;
  #ifndef UNDERWATER_SPARING
    slope += 0.6 * slopeAt(at * 0.37 - 0.6 * slide, level - 1.4);
  #endif
  #ifdef UNDERWATER_FINE
    slope += 0.42 * slopeAt(at * 7.3 + vec2(2.0, -3.0) * slide, level + 2.9);
  #endif
  vec3 normal = normalize(vec3(slope.x, -1.0 / uCeiling.z, slope.y));
  float facing = max(-dot(ray, normal), 0.0);
  // Past the critical angle this is negative, and the surface is a mirror. Its zero is the rim of Snell's window.
  float escape = 1.0 - uCeiling.x * uCeiling.x * (1.0 - facing * facing);
  float cosine = sqrt(clamp(escape, 0.0, 1.0));
  vec3 sky = nightSky(normalize(uCeiling.x * ray + (uCeiling.x * facing - cosine) * normal));
  vec3 open = smoothstep(0.0, 0.045 + 0.012 * max(level, 0.0), escape + vec3(-0.006, 0.0, 0.006));
  // Waves that face the moon are brighter, so the window is never an even disc.
  float grazing = 1.0 - cosine;
  sky *= (1.0 - 0.5 * grazing * grazing * grazing) * (0.6 + 0.65 * smoothstep(-1.2, 1.6, dot(slope, normalize(alongBeam(ray) + 1e-4))));
  // Faces that nearly open are lit by ripples too fine to draw.
  float nearly = exp(3.0 * min(escape, 0.0) / (uCeiling.x * uCeiling.x - 1.0));
  vec3 mirrored = 1.9 * openWater(reflect(ray, normal)) + 0.3 * vWater + 0.22 * nearly * nearly * sky;
  return mix(mirrored, sky, open);
}

void main() {
  vec3 ray = normalize(vRay);
  float reach = min(max(uSurface - cameraPosition.y, 0.02) / max(ray.y, 1e-5), 400.0);
  vec3 ceiling = vec3(0.0);
  // Most rays lose the surface in the veil, and need not work it out. With no sky, it is only more water.
  if (reach < uSight.x) ceiling = uSky.g > 0.0 ? surfaceFromBelow(ray, reach) : vWater;
  vec3 light = ceiling * clarity(reach) + veiled(reach, 1.0) * vWater + moonShafts(ray, vShells * shellsWithin(ray, reach)) + lampHaze(ray, reach);
  gl_FragColor = finished(light);
}
