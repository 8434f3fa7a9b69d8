#include <core/fall>

uniform float uShare;
uniform vec3 uGlow;
varying vec2 vScreen;

const vec3 GROUND = vec3(0.003, 0.006, 0.008);

void main() {
  vec2 fromFish = (vScreen - vec2(0.0, 0.2)) * vec2(1.3, 1.9);
  float glow = exp(-dot(fromFish, fromFish));
  float cover = mix(0.66, 0.88, max(glow, fall(-0.5, 0.1, vScreen.y)));
  // Blending in linear light, as the composer does, needs more of it to dim as much.
  if (linearToOutputTexel(vec4(0.25)).r < 0.3) cover = 1.0 - pow(1.0 - cover, 2.2);
  gl_FragColor = vec4(mix(GROUND, uGlow, glow), cover * uShare);
  #include <colorspace_fragment>
}
