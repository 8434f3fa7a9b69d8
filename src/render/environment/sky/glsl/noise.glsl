// Gradient noise that repeats every `period` cells. With a whole period to the turn, the panorama has no seam.
float corner(vec2 cell, vec2 offset, float period) {
  float seed = hash(mod(cell + 0.5, period));
  return dot(vec2(seed, fract(seed * 37.0)) - 0.5, offset);
}

// About -0.5 to 0.5. Value noise would leave its grid showing in the rock.
float noise(vec2 p, float period) {
  const vec2 X = vec2(1, 0), Y = vec2(0, 1);
  vec2 cell = floor(p), f = fract(p), ease = f * f * (3.0 - 2.0 * f);
  float lower = mix(corner(cell, f, period), corner(cell + X, f - X, period), ease.x);
  float upper = mix(corner(cell + Y, f - Y, period), corner(cell + 1.0, f - 1.0, period), ease.x);
  return 1.7 * mix(lower, upper, ease.y);
}

// Whole numbers, so that each turned and finer octave repeats as well.
const mat2 NEXT_OCTAVE = mat2(2.0, 1.0, -1.0, 2.0);

float fractal(vec2 p, float period, int octaves) {
  float total = 0.0, weight = 0.5;
  for (int i = 0; i < octaves; i++) {
    total += weight * noise(p, period);
    p = NEXT_OCTAVE * p + 7.3;
    weight *= 0.52;
  }
  return total;
}

float ridged(vec2 p, float period, int octaves) {
  float total = 0.0, weight = 0.5;
  for (int i = 0; i < octaves; i++) {
    total += weight * (0.5 - abs(2.0 * noise(p, period)));
    p = NEXT_OCTAVE * p + 3.1;
    weight *= 0.46;
  }
  return total;
}

// Noise coordinates with `cells` to the turn, and `stretch` times as many to the radian upward.
vec2 around(vec2 angles, float cells, float stretch) {
  return angles * vec2(1.0, stretch) * cells / (2.0 * PI);
}
