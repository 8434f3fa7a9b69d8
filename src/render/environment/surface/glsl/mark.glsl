// How every mark on the surface is shaded.
uniform vec3 uFoam;
varying vec3 vWorld;
varying float vClear;

// Lace: thin foam keeps only the bright threads of the caustic pattern, and thick foam fills the holes between them.
float foamLace(vec3 noise, float amount) {
  return smoothstep(0.0, 0.9, amount * (0.75 + 0.42 * min(noise.b, 3.0) + 0.26 * noise.g) - 0.42);
}

// `light` is the share of foam colour and `shade` the share of darkness. The result is for premultiplied blending.
vec4 markColour(float light, float shade) {
  light = clamp(light, 0.0, 1.0) * clamp(vClear, 0.0, 1.0);
  // Over dark water a faint mark shows far more in a linear buffer than on the canvas.
  if (!drawsToCanvas()) light *= 0.3 + 0.7 * light;
  vec3 foam = linearToOutputTexel(vec4(uFoam, 1.0)).rgb;
  return vec4(foam * light, clamp(0.7 * light + shade * vClear * (drawsToCanvas() ? 1.0 : 1.6), 0.0, 1.0));
}
