#include <lake/common>
#include <sky/bake>

// A limb of a dead tree. vTrait holds the degrees from its middle, its half-width and its haze.
void main() {
  vec2 angles = anglesHere();
  vec3 direction = directionOf(angles);
  float texel = length(vec2(dFdx(vTrait.x), dFdy(vTrait.x))) + 1e-5;
  float covered = clamp((vTrait.y - abs(vTrait.x)) / texel + 0.5, 0.0, min(2.0 * vTrait.y / texel + 0.15, 1.0));
  float lit = smoothstep(-0.4, 1.0, vTrait.x / max(vTrait.y, 1e-6)) * smoothstep(-0.6, 1.0, direction.z);
  vec3 light = mix(uRock * (0.03 + 0.3 * lit), air(direction) * 0.85, vTrait.z);
  float mist = exp(-angles.y / max(uBanks * (0.01 + 0.03 * vTrait.z), 1e-4)) * (0.6 + 0.4 * vTrait.z);
  gl_FragColor = store(mix(light, mistColour(direction), mist), direction, covered);
}
