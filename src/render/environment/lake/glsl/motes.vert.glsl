#include <lake/common>

uniform vec3 uColours[2];
uniform vec4 uSwarm; // spread, least and greatest depth, size
attribute vec4 seed;
varying vec2 vCorner;
varying vec4 vLight;

// Motes hang in chains of this many, like a siphonophore, and a pulse runs along each chain.
const int CHAIN = 16;

void main() {
  float chain = float(gl_InstanceID / CHAIN), link = float(gl_InstanceID % CHAIN);
  vec4 home = vec4(hash(vec2(chain, 3.0)), hash(vec2(11.0, chain)), hash(vec2(chain, chain + 29.0)), hash(vec2(chain + 7.0, 53.0)));
  bool loose = home.w < 0.6;
  vec3 at = loose ? seed.xyz : home.xyz;
  float turn = home.w * 40.0 + link * 0.11 * sin(home.x * 30.0) + 0.25 * sin(uTime * 0.2 + link * 0.3);
  vec2 along = vec2(cos(turn), sin(turn)) * (loose ? 0.0 : link * uSwarm.w * 1.1);

  vec2 drifted = at.xy + 0.004 * sin(uTime * 0.11 + at.yx * 40.0);
  vec2 away = fract(drifted - cameraPosition.xz / uSwarm.x) - 0.5;
  vec2 xz = cameraPosition.xz + away * uSwarm.x + along;
  vec4 seen = viewMatrix * vec4(apparent(vec3(xz.x, surfaceHeight(xz) - mix(uSwarm.y, uSwarm.z, at.z), xz.y)), 1.0);
  float radius = uSwarm.w * (loose ? 0.5 + 2.6 * pow(seed.w, 9.0) : 0.6);
  seen.xy += position.xy * max(radius, -seen.z * 0.004);

  float pulse = 0.55 + 0.45 * sin(uTime * 0.9 + (loose ? seed.w * 60.0 : chain - link * 0.5));
  vLight = vec4(mix(uColours[0], uColours[1], step(0.72, fract(at.x * 31.0))), pulse * fall(0.3, 0.5, length(away)) * (1.0 - 0.5 * at.z));
  vCorner = position.xy;
  gl_Position = projectionMatrix * seen;
}
