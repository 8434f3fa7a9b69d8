// The shape of the water at one pixel: five waves, ripples at four scales, and rings round whatever stands in it.
uniform vec4 uContacts[3]; // x, z, radius, strength

// From this many tiles away to twice as many, ripples become too fine to see.
const float RIPPLES_SEEN = 14.0;

vec4 readRipples(vec4 layer) {
  // It is read even where it is too far to see, since a read inside a branch would need gradients, which cost more.
  vec4 ripples = unpackRipples(texture2D(uRipples, placeIn(layer, vDrifted)));
  return mix(SMOOTH_WATER, ripples, clamp(2.0 - vEye.w / (RIPPLES_SEEN * layer.x), 0.0, 1.0));
}

vec2 waveSlope(vec4 wave, float wander) {
  // Pure sines would draw a grid. Ripples bend the phase of their shading, and each one fades before it can alias.
  float cycles = length(wave.xy) * vEye.w;
  float shown = 1.0 / (1.0 + square(cycles * 0.017));
  return wave.xy * (wave.w * shown * cos(wavePhase(wave, vWorld.xz) + wander * min(cycles * 0.02, 0.9)));
}

vec2 contactSlope(vec4 contact) {
  vec2 away = vWorld.xz - contact.xy;
  float gap = length(away) - contact.z;
  return away * (cos(contactPhase(gap)) * contact.w * contactFade(gap) * 0.16 / (length(away) + 1e-4));
}

Ripples describeSurface() {
  vec4 broad = readRipples(BROAD);
  float gust = vRipples.y * gustIn(broad.z);
  Ripples ripples = Ripples(vWaves.xy, vec2(0.0), 0.0, 0.0, broad.z);
  addRipples(ripples, BROAD, broad, vRipples.x);
  addRipples(ripples, MIDDLING, readRipples(MIDDLING), gust);
  #pragma unroll_loop_start
  for (int i = 0; i < 5; i++) {
    ripples.slope += waveSlope(uWaves[i], broad.z);
  }
  #pragma unroll_loop_end

  vec2 broadSlope = ripples.slope;
  addRipples(ripples, SMALL, readRipples(SMALL), gust);
  addRipples(ripples, TINY, readRipples(TINY), gust);
  ripples.slope += contactSlope(uContacts[0]) + contactSlope(uContacts[1]) + contactSlope(uContacts[2]);
  ripples.fineSlope = ripples.slope - broadSlope;
  return ripples;
}
