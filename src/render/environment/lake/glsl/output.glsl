// For fragment shaders only.

// Drops what is under water while the mirror is drawn. Anything on LAYER.mirrored that reaches under water calls it,
// after its last texture read or derivative.
void clipToPass(vec3 world) {
  if (uMirrorPass > 0.0 && depthUnderSurface(world) > 0.04) discard;
}

// A soft shoulder under 1 and no toe, so the dark palette reaches the screen unchanged. The result is LINEAR: end with
//   gl_FragColor = vec4(toOutput(light), 1.0);
// and three's colorspace_fragment chunk. Add light that should bloom after the shoulder.
vec3 toOutput(vec3 light) {
  vec3 over = max(light - 0.5, 0.0);
  return min(light, 0.5) + over / (1.0 + 2.0 * over);
}

// The canvas blends in sRGB, and the composer's buffer in linear light.
bool drawsToCanvas() { return linearToOutputTexel(vec4(0.25)).r > 0.3; }
