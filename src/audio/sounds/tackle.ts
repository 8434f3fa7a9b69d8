import type { Move } from '@/catalogue/types';
import type { Sound, Timbre } from '../synth/types';
import { bubble, harp, knock, NOTE } from './instruments';

/** The rod through the air, then line running off the spool. */
export const CAST: Sound = [
  { wave: 'noise', hz: 380, glide: [1700, 700], q: 2.5, db: -21, attack: 0.11, decay: 0.4 },
  {
    wave: 'noise',
    hz: 4600,
    glide: [2800],
    q: 3,
    db: -35,
    at: 0.1,
    attack: 0.05,
    hold: 0.15,
    decay: 0.7,
    sway: { hz: 42, depth: 0.8 },
  },
];

export const SPLASH: Sound = [
  { wave: 'noise', hz: 1900, glide: [900], q: 0.8, below: 5000, db: -23, hold: 0.03, decay: 0.7 },
  bubble(310, -23, 0.03),
  bubble(740, -33, 0.14),
  bubble(1120, -38, 0.25),
];

/** A fish leaving the water or falling back. A heavier one plays it lower. */
export const BREACH: Sound = [
  { wave: 'noise', hz: 130, glide: [80], q: 1.5, below: 260, db: -22, attack: 0.01, decay: 0.5 },
  { wave: 'noise', hz: 900, q: 1.2, below: 3000, db: -25, attack: 0.012, decay: 0.5 },
  {
    wave: 'noise',
    hz: 5200,
    glide: [3800],
    below: 7000,
    db: -32,
    at: 0.04,
    attack: 0.08,
    decay: 1.1,
    sway: { hz: 23, depth: 0.7 },
  },
  bubble(680, -34, 0.22),
  bubble(910, -36, 0.37),
];

/** A gulp and two sharp taps down the line. It calls for a press, so it is loud and dry. */
export const BITE: Sound = [
  { wave: 'sine', hz: 190, glide: [85], db: -13, decay: 0.35 },
  { wave: 'noise', hz: 1500, glide: [700], below: 4500, db: -23, decay: 0.35 },
  ...knock(784, -13),
  ...knock(784, -13, 0.11),
];

export const HOOKED: Sound = [
  { wave: 'noise', hz: 900, glide: [3200], q: 2, db: -22, attack: 0.04, decay: 0.14 },
  { wave: 'sine', hz: 110, glide: [62], db: -14, at: 0.04, decay: 0.45 },
  { wave: 'sawtooth', hz: 147, glide: [165], below: 1300, db: -23, at: 0.04, decay: 0.6 },
];

/** Three quick tugs, felt in the rod. They lie under the register of the tells that ask for a hold. */
export const HEAD_SHAKE: Sound = [0, 0.07, 0.15].flatMap((at, tug): Sound => [
  { wave: 'sine', hz: 125, glide: [80], db: -20 - 2 * tug, at, decay: 0.14 },
  { wave: 'noise', hz: 820, q: 5, below: 1100, db: -27 - 2 * tug, at, decay: 0.09 },
]);

/** A heavy swirl as the fish comes round, and the line's note falling clear. */
export const TURNED: Sound = [
  { wave: 'noise', hz: 90, glide: [180, 70], q: 2, below: 240, db: -19, attack: 0.07, decay: 0.6 },
  { wave: 'noise', hz: 620, glide: [1000, 560], q: 3, db: -26, attack: 0.08, decay: 0.5 },
  ...harp(NOTE.D5, -20, 0.8, 0.06),
];

/** Chain over the gunwale, and a weight going in. */
export const ANCHOR: Sound = [
  {
    wave: 'sawtooth',
    hz: 26,
    glide: [15],
    ring: 3900,
    q: 9,
    db: -12,
    hold: 0.35,
    decay: 0.4,
    sway: { hz: 9, depth: 0.6, cents: 300 },
  },
  { wave: 'noise', hz: 140, glide: [70], q: 2, below: 240, db: -22, at: 0.12, attack: 0.02, decay: 0.8 },
  { wave: 'noise', hz: 850, q: 1.5, db: -30, at: 0.12, decay: 0.5 },
];

/** The pawl on its ratchet, over the gears. */
export const REEL: readonly Timbre[] = [
  { wave: 'sawtooth', hz: 15, ring: 4200, q: 6, below: 7000, db: -12 },
  { wave: 'sawtooth', hz: 15, ring: 880, q: 9, below: 1400, db: -18 },
];

/** The gears, which labour as the load grows. */
export const GEARS: readonly Timbre[] = [
  { wave: 'triangle', hz: 800, below: 1200, db: -33, sway: { hz: 7, depth: 0.6, cents: 25 } },
];

/** The same ratchet, spun backward by the fish. */
export const DRAG: readonly Timbre[] = [
  {
    wave: 'sawtooth',
    hz: 58,
    ring: 3900,
    q: 6,
    below: 6000,
    db: -14,
    sway: { hz: 4, depth: 0.3, cents: 160 },
  },
  { wave: 'noise', hz: 5200, q: 3, below: 7000, db: -42 },
];

/** At its lowest. It climbs through the gap between the two registers of the tells. */
export const LINE: readonly Timbre[] = [
  { wave: 'sine', hz: 640, db: -26, sway: { hz: 5, depth: 0.25, cents: 8 } },
  { wave: 'noise', hz: 640, q: 30, db: -30 },
  { wave: 'sawtooth', hz: 641, below: 3200, db: -37 },
];

/** Close to the snap, a second note grinds against the line's and the rod creaks. */
export const STRAIN: readonly Timbre[] = [
  { wave: 'sine', hz: 668, db: -24, sway: { hz: 13, depth: 0.9 } },
  { wave: 'sawtooth', hz: 24, ring: 760, q: 10, db: -10, sway: { hz: 6, depth: 0.6, cents: 400 } },
];

/** The water, for as long as a move lasts, so that its end is heard as well as its beginning. */
export const THRASH: Record<Move, readonly Timbre[]> = {
  run: [{ wave: 'noise', hz: 950, q: 2, db: -35, sway: { hz: 7, depth: 0.6, cents: 200 } }],
  jump: [{ wave: 'noise', hz: 4800, q: 1.5, below: 6000, db: -34, sway: { hz: 11, depth: 0.9, cents: 300 } }],
  dive: [
    { wave: 'noise', hz: 105, q: 3, below: 200, db: -25, sway: { hz: 3, depth: 0.5, cents: 200 } },
    { wave: 'sawtooth', hz: 17, ring: 680, q: 8, db: -15, sway: { hz: 2, depth: 0.4, cents: 300 } },
  ],
  charge: [
    { wave: 'noise', hz: 140, q: 3, below: 240, db: -26, sway: { hz: 6, depth: 0.9 } },
    { wave: 'noise', hz: 740, q: 3, db: -31, sway: { hz: 6, depth: 0.9, cents: 250 } },
  ],
};

/** Water parting for her legs, or for the hull. */
export const WAKE: readonly Timbre[] = [
  { wave: 'noise', hz: 700, q: 1.4, below: 2400, db: -34, sway: { hz: 1.5, depth: 0.8, cents: 500 } },
  { wave: 'noise', hz: 3400, db: -48, sway: { hz: 6, depth: 0.7 } },
];
