// Every global name in the fish's shaders mentions the fish, because a medium's code is compiled alongside them.
varying vec3 vFishWorld;
varying vec3 vFishNormal;
varying vec3 vFishRest; // on the still fish, in body units
varying vec4 vFishUv; // u, v, the vertex's extra, its glow
varying vec3 vFishTint;
flat varying vec4 vFishSelf; // layer, part, curse (0, or a pulse near 1), variant
flat varying vec2 vFishFinish; // roughness, wetness

// 0 at `far` and 1 at `near`, which is the smaller: smoothstep itself is undefined with its edges that way round.
float fishFalloff(float far, float near, float value) {
  return 1.0 - smoothstep(near, far + 1e-5, value);
}
