// Light laid over the picture. A faint glow shows far more in the composer's linear buffer than on the canvas.
vec4 glowOf(vec3 colour, float strength) {
  if (!drawsToCanvas()) strength *= 0.3 + 0.7 * min(strength, 1.4);
  // Gold that was only added to blue water would come out white, so it hides some of what lies behind.
  return vec4(linearToOutputTexel(vec4(colour, 1.0)).rgb * min(strength, 1.0 + 0.2 * strength), 0.8 * min(strength, 1.0));
}
