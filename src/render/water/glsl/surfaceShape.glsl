// The shape of the water at one pixel: the waves, and wind ripples at three or four scales.
uniform vec2 uDrift;
uniform float uChop, uCrestHeight;
uniform vec4 uContacts[4]; // x, z, radius, strength

struct Surface {
  vec2 slope, fineSlope;
  float variance, height, crest, weather;
};

// Slope that mipmapping averages away comes back as variance, which widens the highlights.
float addRipples(inout Surface surface, vec2 at, float tile, float heading, float speed, float strength) {
  mat2 turn = mat2(cos(heading), sin(heading), -sin(heading), cos(heading));
  vec4 ripple = texture2D(uRipples, (turn * at - vec2(0.0, speed * uTime)) / tile, RIPPLE_BIAS) * 8.0 - vec4(4.0, 4.0, 4.0, 0.0);
  surface.slope += ripple.xy * turn * strength;
  surface.variance += max(ripple.a - dot(ripple.xy, ripple.xy), 0.0) * strength * strength;
  surface.height += ripple.z * strength * min(tile, 4.0);
  return ripple.z;
}

void addWave(inout Surface surface, vec4 wave, float range, float wander) {
  // Pure sines would draw a grid. Ripples bend the phase of their shading, and each one fades before it can alias.
  float cycles = length(wave.xy) * range;
  float shown = 1.0 / (1.0 + square(cycles * 0.017));
  surface.slope += wave.xy * (wave.w * shown * cos(wavePhase(wave, vWorld.xz) + wander * min(cycles * 0.02, 0.9)));
}

void addContact(inout Surface surface, vec4 contact) {
  vec2 away = vWorld.xz - contact.xy;
  float gap = length(away) - contact.z;
  if (gap > CONTACT_REACH) return;
  surface.slope += away / (length(away) + 1e-4) * cos(contactPhase(gap)) * contact.w * contactFade(gap) * 0.16;
}

Surface describeSurface(float range) {
  Surface surface = Surface(vec2(0.0), vec2(0.0), 0.0, 0.0, vWorld.y / uCrestHeight, 0.0);
  vec2 at = vWorld.xz - uDrift * uTime;
  surface.weather = addRipples(surface, at, 47.0, -0.5, 0.5, vByRange.x);
  for (int i = 0; i < SHADED_WAVES; i++) addWave(surface, uWaves[i], range, surface.weather);

  surface.slope += swellAt(vWorld.xz).xy;

  float gust = vByRange.y * clamp(0.875 + 0.22 * surface.weather, 0.65, 1.1);
  addRipples(surface, at, 9.7, 0.45, 0.3, 0.066 * gust);
  vec2 broadSlope = surface.slope;
  #ifdef FINE
  addRipples(surface, at, 2.9, -0.6, 0.17, 0.06 * gust);
  addRipples(surface, at, 1.13, 1.1, 0.09, 0.034 * gust);
  for (int i = 0; i < 4; i++) addContact(surface, uContacts[i]);
  #else
  addRipples(surface, at, 2.6, -0.6, 0.17, 0.066 * gust);
  #endif
  surface.fineSlope = surface.slope - broadSlope;
  return surface;
}
