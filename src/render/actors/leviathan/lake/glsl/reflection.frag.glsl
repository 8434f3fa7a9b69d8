#include <lake/common>
#include <leviathan/mirroring>

vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal) {
  vec3 place = onTheWater(world);
  float ripple = lakeRipples(place.xz * 0.16 + uTime * vec2(0.004, 0.02)).y;
  float grazing = 1.0 - abs(normalize(cameraPosition - place).y);
  return (0.5 * lit + glow) * 0.3 * grazing * grazing * grazing * smoothstep(-0.7, 1.1, ripple) * smoothstep(0.0, 0.4, world.y);
}
