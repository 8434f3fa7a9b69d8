#include <lake/common>
#include <heroine/skinning>
#include <heroine/moonward>

// Her shape again, a little larger. As ink it outlines every plate; as a halo it sits behind her, so only her silhouette shines.
uniform float uHalo, uInked, uBacklight, uSoles;
varying vec3 vColour;
varying float vDepth;

const vec3 INK = vec3(0.003, 0.005, 0.009), SKIN_INK = vec3(0.16, 0.05, 0.05), HAIR_INK = vec3(0.06, 0.1, 0.2);
const vec3 HALO = vec3(0.4, 0.92, 0.83);
const float HALO_BEHIND = 0.3;

void main() {
  mat4 skin = skinning();
  vec3 world = (skin * vec4(position, 1.0)).xyz;
  vec3 outward = mat3(skin) * hullNormal;
  float pixel = metresPerPixel(world);
  float inkWidth = clamp(1.1 * pixel, 0.0007, 0.0028) * finish.y * (1.0 - uHalo * (1.0 - uInked));
  vec4 seen = viewMatrix * vec4(apparent(world) + outward * inkWidth, 1.0);

  float height = smoothstep(0.3, 1.3, world.y - uSoles);
  float haloWidth = mix(min(0.8 * pixel, 0.007), max(1.4 * pixel, 0.003), uBacklight) * height;
  seen.xy += uHalo * haloWidth * (moonward() + 0.35 * (mat3(viewMatrix) * outward).xy * finish.y);
  seen.xyz *= 1.0 + uHalo * HALO_BEHIND / length(seen.xyz);

  vec3 ink = (finish.x == 0.0 ? SKIN_INK : finish.x == 2.0 ? HAIR_INK : INK) * (1.0 - 0.45 * uBacklight);
  vColour = throughAir(mix(ink, HALO * mix(0.5, 1.1, uBacklight) * height, uHalo), world);
  vDepth = depthUnderSurface(world);
  gl_Position = projectionMatrix * seen;
}
