// The shape of the water at one pixel, in two reads. The waves and the weather come from the vertices.
// Small ripples fade out by this range, in metres, and broad ones take their place beyond it.
const float HANDOVER = 26.0;

// A sharper level than is safe stands in for anisotropic filtering.
vec4 readRipples(vec2 at) { return unpackRipples(texture2D(uRipples, at, -1.3)); }

Ripples describeSurface() {
  float gust = vRipples.y * gustIn(vWeather);
  Ripples ripples = Ripples(vWaves.xy, vec2(0.0), 0.0, 0.0, vWeather);
  addRipples(ripples, MIDDLING, readRipples(placeIn(MIDDLING, vDrifted)), gust);

  vec2 broadSlope = ripples.slope;
  bool isNear = vEye.w < HANDOVER;
  float seen = min(abs(vEye.w - HANDOVER) * 0.14, 1.0);
  vec4 second = readRipples(isNear ? placeIn(SMALL, vDrifted) : placeIn(BROAD, vDrifted));
  addRipples(ripples, SMALL, second, seen * (isNear ? 1.1 * gust : vRipples.x * BROAD.w / SMALL.w));
  ripples.fineSlope = ripples.slope - broadSlope;
  ripples.variance += square(1.1 * SMALL.w * gust) * (isNear ? 1.0 - seen * seen : 1.0);
  return ripples;
}
