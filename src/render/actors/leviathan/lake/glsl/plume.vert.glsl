#include <lake/common>
#include <leviathan/spine>

// The wall of water that it throws up where it breaks the surface: two rings of jets, one inside the other.
uniform vec4 uPlumes[PLUMES]; // x, z, height, the time it began
varying vec4 vPlume; // turns round it, the share of its height, the share of its life, how edge-on it is

const float SECONDS = 2.3, JETS = 11.0;

void main() {
  vec4 plume = uPlumes[gl_InstanceID / 2];
  float outer = float(gl_InstanceID % 2);
  float life = clamp((uTime - plume.w) / SECONDS * (1.0 + 0.2 * outer), 0.0, 1.0);
  float bearing = PI * position.x + 2.0 * outer + plume.w;
  float rise = 0.5 + 0.5 * position.y;
  float jet = 0.72 + 0.16 * sin(JETS * bearing) + 0.12 * sin(4.0 * bearing);
  float height = plume.z * mix(1.0, 0.5, outer) * jet * sin(PI * pow(life, 0.6));
  float radius = plume.z * (mix(0.15, 0.24, outer) + life * (0.12 + 0.15 * outer) + rise * rise * (0.06 + 0.42 * life) * jet);
  vec3 outward = vec3(cos(bearing), 0.0, sin(bearing));
  vec3 world = vec3(plume.x, 0.0, plume.y) + outward * radius;
  world.y = surfaceHeight(world.xz) + height * rise;
  vPlume = vec4(0.5 * position.x + 0.37 * outer, rise, life, 1.0 - abs(dot(outward, normalize(cameraPosition - world))));
  gl_Position = life < 1.0 ? projectionMatrix * viewMatrix * vec4(world, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}
