// Light added to the picture. A faint glow shows far more in the composer's linear buffer than on the canvas.
vec4 glowOf(vec3 colour, float strength) {
  if (!drawsToCanvas()) strength *= 0.3 + 0.7 * min(strength, 1.4);
  return vec4(linearToOutputTexel(vec4(colour, 1.0)).rgb * strength, 0.0);
}
