// Studio lights that travel with the eye, so a fish is well lit from wherever it is seen. Directions are in view space.
const vec3 FISH_KEY = vec3(-0.287, 0.766, 0.575);
const vec3 FISH_STRIP = vec3(-0.239, 0.718, 0.653);
const vec3 FISH_SIDE = vec3(0.677, 0.29, 0.677);
const vec3 FISH_RIM = vec3(0.375, 0.656, -0.656);
const vec3 FISH_BOUNCE = vec3(0.196, -0.784, 0.588);

// A direction across, up and toward the panel at `centre`. As a macro, its axes are worked out by the compiler.
#define FISH_ACROSS(centre) normalize(vec3(centre.z, 0.0, -centre.x))
#define FISH_ON_PANEL(ray, centre) (ray * mat3(FISH_ACROSS(centre), cross(centre, FISH_ACROSS(centre)), centre))

// A soft-edged panel in a mirror. Blurring spreads it and keeps its energy.
float fishPanel(vec3 ray, vec2 halfSize, float blur) {
  vec2 focus = 1.0 / (halfSize * halfSize + blur * blur);
  float inside = max(1.0 - 0.4 * dot(ray.xy * ray.xy, focus), 0.0);
  return inside * inside * clamp(2.5 * ray.z, 0.0, 1.0) * (halfSize.x * halfSize.y) * sqrt(focus.x * focus.y);
}

#ifndef MEDIUM_HAS_LIGHTS
vec3 fishReflection(vec3 ray, float blur) {
  // Silver looks like metal only if it has something dark to reflect, so a dim band lies under the horizon.
  float horizon = smoothstep(-0.3 - blur, 0.15 + blur, ray.y + 0.2 * ray.x);
  vec3 light = vec3(0.95, 1.0, 1.05) * (0.09 + horizon * (0.2 + 0.32 * max(ray.z, 0.0)));
  light += vec3(5.0, 4.6, 3.9) * fishPanel(FISH_ON_PANEL(ray, FISH_KEY), vec2(0.55, 0.24), blur);
  light += 42.0 * fishPanel(FISH_ON_PANEL(ray, FISH_STRIP), vec2(0.44, 0.032), blur);
  #ifdef FISH_RICH
    light += vec3(10.0, 11.5, 13.0) * fishPanel(FISH_ON_PANEL(ray, FISH_SIDE), vec2(0.04, 0.15), blur);
    light += vec3(2.4, 3.8, 5.0) * fishPanel(FISH_ON_PANEL(ray, FISH_RIM), vec2(0.55, 0.15), blur);
  #endif
  return light + vec3(0.9, 0.95, 0.93) * smoothstep(0.62, 1.0, dot(ray, FISH_BOUNCE));
}

vec3 fishDiffuse(vec3 normal) {
  return vec3(0.24, 0.255, 0.27) + vec3(1.25, 1.18, 1.07) * max(0.92 * dot(normal, FISH_KEY) + 0.08, 0.0) +
    vec3(0.2, 0.36, 0.5) * max(dot(normal, FISH_RIM), 0.0) + 0.22 * max(dot(normal, FISH_BOUNCE), 0.0) +
    0.12 * max(normal.z, 0.0);
}
#endif

// A gentle toe keeps dark fins apart from a dark ground.
vec3 fishTone(vec3 light) {
  vec3 exposed = max(1.0 - exp(-1.55 * light), 0.0);
  return exposed * (0.3 + 0.7 * sqrt(sqrt(exposed)));
}
