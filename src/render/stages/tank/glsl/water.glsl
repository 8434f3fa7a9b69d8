// What any stage of a tank material may use. The glass is the plane z = 0.
#include <core/fall>

uniform float uTankTime;
// Caustics in R, cloudy noise in G, and its slope in B. The plain copy is cheap to read; the other stays sharp at a slant.
uniform sampler2D uPlainPattern, uSlantPattern;
// Open water looking down, looking up, and round the lamp; then the lamp's own light.
uniform vec3 uDeep, uShallow, uHalo, uLamp;
uniform vec3 uAbsorption;
// The strength of caustics, shafts and the bright surface.
uniform float uSunlight;
// The widths of the scenery and of the glass, as shares of the usual.
uniform float uSpread, uGlass;
// From 0 to 1, how far the lamp is turned down. Then come the fish that shine: where each is, with its reach, and its colour.
uniform float uDark;
uniform int uLightCount;
uniform vec4 uLights[10];
uniform vec3 uLightColors[10];

const vec3 TOWARD_LAMP = vec3(0.05, 0.42, -0.906);

vec3 openWater(vec3 ray) {
  float near = max(dot(ray, TOWARD_LAMP), 0.0);
  near *= near;
  near *= near;
  near *= near;
  float core = near * near;
  core *= core;
  return mix(uDeep, uShallow, smoothstep(-0.12, 0.38, ray.y)) + uHalo * (0.5 * near + 0.6 * core) + uLamp * (0.3 * uSunlight * core * core);
}

// Only the part of the sight line that lies behind the glass absorbs light.
float pathInWater(vec3 world) {
  return distance(world, cameraPosition) * clamp(world.z / min(world.z - cameraPosition.z, -0.001), 0.0, 1.0);
}

vec3 transmittance(vec3 world) {
  return exp(-uAbsorption * pathInWater(world));
}

// About 0 in the cells and 1 on the bright net between them.
float caustic(sampler2D pattern, vec3 world) {
  vec2 uv = (world.xz + world.y * vec2(0.2, 0.45)) * 0.075;
  float light = 0.6 * texture2D(pattern, uv + uTankTime * 0.011).r + 0.4 * texture2D(pattern, uv.yx * 1.37 - uTankTime * 0.014).r;
  return min(light * light * 7.0, 1.6) * uSunlight;
}

// What the shining fish throw on a surface. With no normal, it is the light in the water there.
vec3 livingLight(vec3 world, vec3 normal) {
  vec3 light = vec3(0.0);
  for (int i = 0; i < uLightCount; i++) {
    vec3 toward = (uLights[i].xyz - world) / uLights[i].w;
    float far = dot(toward, toward), near = max(1.0 - far, 0.0);
    light += uLightColors[i] * (near * near / (1.0 + 5.0 * far) * max(0.45 + 0.55 * dot(normal, toward) * inversesqrt(far + 0.01), 0.0));
  }
  return light;
}

// The lamp lays a pool of light in the middle of the tank.
float lampPool(vec3 world) {
  vec2 away = vec2(world.x / uSpread - 0.5, (world.z + 5.0) * 0.7);
  return 0.36 + 0.8 * exp(-dot(away, away) / 95.0);
}
