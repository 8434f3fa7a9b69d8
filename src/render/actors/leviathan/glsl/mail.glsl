// Its skin, worked out for each pixel, so that it stays sharp when it is eye to eye with her.
struct Hide {
  vec3 albedo, glow, normal;
  float metal;
};

const float SCALES_A_TURN = 7.0, PLATES_A_SCALE = 0.62;
// Below this turn the mail gives way to the plates of the belly.
const float BELLY = -0.42;
const vec3 BACK = vec3(0.006, 0.014, 0.07), FLANK = vec3(0.016, 0.09, 0.24), PEARL = vec3(0.3, 0.36, 0.4), GILT = vec3(0.6, 0.38, 0.12);

// Pointed scales, each lying over the two behind it.
Hide mailAt(vec3 normal, vec3 upward, float blur) {
  float row = floor(2.0 * vSkin.x);
  float aft = fract(2.0 * vSkin.x);
  float round_ = vSkin.y * SCALES_A_TURN + 0.5 * row;
  float across = fract(round_) - 0.5;
  float inside = 0.5 * (1.0 - aft * aft) - abs(across);
  bool front = inside > 0.0;
  vec2 cell = front ? vec2(row - 1.0, floor(round_) - 0.5 * row) : vec2(row, floor(round_ + 0.5) - 0.5 * row);
  vec2 onScale = front ? vec2(0.5 + 0.5 * aft, across) : vec2(0.5 * aft, fract(round_ + 0.5) - 0.5);
  float sharp = within(0.15, 0.6, blur);
  float rim = sharp * (front ? within(0.02, 0.06 + blur, inside) * smoothstep(0.0, 0.5, aft) : 0.0);
  float shade = mix(0.75, front ? 1.0 : mix(0.25, 1.0, smoothstep(0.0, 0.3, -inside)), sharp);
  float own = scatter(cell);
  float trunk = smoothstep(9.0, 16.0, vRest.x);

  vec3 albedo = mix(FLANK, BACK, smoothstep(-0.4, 0.75, vSkin.y)) * (1.0 + sharp * (own - 0.5) * 0.7) * mix(1.0, shade, 0.45 + 0.55 * trunk);
  vec3 tilt = vAftward * (0.7 * onScale.x - 0.45) + upward * (onScale.y + 0.3 * (own - 0.5));
  float gilded = smoothstep(0.3, 0.7, vSkin.y) * trunk;
  vec3 glow = uShine * (0.02 + 0.4 * rim * step(0.62, own)) * trunk * (1.0 - gilded);
  return Hide(mix(albedo, mix(2.5 * FLANK, GILT, gilded), rim * (0.3 + 0.5 * trunk)), glow, normalize(normal + tilt * sharp * (0.25 + 0.35 * trunk)), 0.6);
}

// Broad plates, with its light showing in the seams.
Hide platesAt(vec3 normal, float blur) {
  float fromMidline = (vSkin.y + 1.0) / (BELLY + 1.0);
  float aft = fract(vSkin.x * PLATES_A_SCALE + 0.5 * fromMidline);
  float sharp = within(0.2, 0.7, blur);
  float seam = mix(0.15, within(0.0, 0.05 + blur, min(aft, 1.0 - aft)), sharp);
  float throat = smoothstep(4.0, 15.0, vRest.x);
  vec3 albedo = mix(2.0 * FLANK, PEARL, throat * within(0.2, 1.25, fromMidline)) * mix(0.6, 0.12 + 0.88 * aft * aft, sharp) * (1.0 - 0.8 * seam);
  return Hide(albedo, uShine * throat * (0.012 + 0.55 * seam * within(0.3, 1.2, fromMidline)), normalize(normal + vAftward * (aft - 0.6) * 0.5 * sharp), 0.25);
}

Hide hideAt(vec3 normal, vec2 blur) {
  vec3 upward = cross(normal, vAftward) * sign(vRest.z);
  if (vSkin.y < BELLY + 0.05 * abs(fract(vSkin.x) - 0.5)) return platesAt(normal, blur.x * PLATES_A_SCALE);
  return mailAt(normal, upward, blur.x + blur.y * SCALES_A_TURN);
}
