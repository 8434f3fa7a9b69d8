// Every global name in the fish's shaders mentions the fish, because a medium's code is compiled alongside them.
varying vec3 vFishWorld, vFishNormal;
varying vec3 vFishSeen, vFishSeenNormal; // in view space
varying vec3 vFishRest; // on the still fish, in body units
varying vec4 vFishUv; // u, v, the vertex's extra, its glow
varying vec3 vFishTint; // its own colour, or the complexion that tints the painted skin
// These two are alike at all three corners of a triangle. Interpolation still leaves an error, so round the part.
varying vec4 vFishSelf; // layer, part, curse (0, or its pulsing strength), variant
varying vec3 vFishFinish; // roughness, wetness, opacity

const vec3 FISH_ROSE = vec3(1.0, 0.13, 0.33);

// Within 0.01 of decoding sRGB.
vec3 fishLinear(vec3 color) {
  return color * color * (0.76 + 0.24 * color);
}

// 0 at `far` and 1 at `near`, which is the smaller: smoothstep itself is undefined with its edges that way round.
float fishFalloff(float far, float near, float value) {
  return 1.0 - smoothstep(near, far + 1e-5, value);
}
