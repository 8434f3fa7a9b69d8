// The standing ripples round something in the water, `gap` metres out from it. They widen as they spread.
const float CONTACT_REACH = 1.4;

float contactPhase(float gap) {
  return 30.0 * pow(max(gap, 0.0) + 0.02, 0.72) - uTime * 3.4;
}

float contactFade(float gap) {
  return exp(-gap * 1.7) * fall(0.8, CONTACT_REACH, gap);
}
