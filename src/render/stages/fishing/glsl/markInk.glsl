// The colours and signs that marks share, above the surface and below it. Shapes are in CSS pixels.
const vec3 GOLD = vec3(0.77, 0.58, 0.27), ROSE = vec3(1.0, 0.19, 0.34), STARLIGHT = vec3(0.15, 0.78, 1.0);

float stroke(float pixels, float width) {
  return 1.0 - smoothstep(0.5 * width - 0.5, 0.5 * width + 0.7, abs(pixels));
}

// A star of four points, in a faint halo.
float glint(vec2 pixel, float radius) {
  vec2 roots = sqrt(abs(pixel) / (radius * vec2(0.8, 1.0)));
  float halo = max(1.0 - length(pixel) / (1.5 * radius), 0.0);
  return max(1.0 - smoothstep(0.85, 1.25, roots.x + roots.y), 0.4 * halo * halo);
}

// It stands on y = 0.
float crown(vec2 pixel) {
  float tines = 11.0 - 0.35 * abs(pixel.x) - 1.9 * abs(mod(pixel.x + 4.0, 8.0) - 4.0);
  return smoothstep(-0.5, 0.5, min(min(pixel.y, tines - pixel.y), 10.0 - abs(pixel.x)));
}

// The canvas blends in sRGB and the composer in linear light, where faint ink would show far more.
float inked(float ink) {
  ink = clamp(ink, 0.0, 1.0);
  return linearToOutputTexel(vec4(0.25)).r > 0.3 ? ink : ink * (0.25 + 0.75 * ink);
}
