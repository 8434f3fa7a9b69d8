// What every part of an altar shares. Waking is a gold front that spreads from the flame: see Waking.ts.
uniform vec3 uAltarFlame;
uniform float uFront; // metres that the front has run
uniform float uKindled; // 0 asleep and 1 awake, and more while it flares
uniform float uBeat; // seconds, stopped while motion is reduced

const vec3 ASLEEP = vec3(0.2, 0.78, 0.8), AWAKE = vec3(1.0, 0.6, 0.17);

vec3 flameColour() { return mix(ASLEEP, AWAKE, min(uKindled, 1.0)); }

float breath() { return 1.0 + 0.12 * sin(uBeat * 1.1); }
