import type { Part, Sound } from '../synth/types';

export const NOTE = {
  D2: 73.4,
  Ab2: 103.8,
  A2: 110,
  D3: 146.8,
  Eb3: 155.6,
  A3: 220,
  D4: 293.7,
  Eb4: 311.1,
  E4: 329.6,
  Fs4: 370,
  A4: 440,
  D5: 587.3,
  E5: 659.3,
};

type Overtones = readonly (readonly [ratio: number, db: number, life: number])[];

/** Each overtone's pitch, strength and life, relative to the note's. */
const BRONZE: Overtones = [
  [0.5, -9, 1],
  [1, 0, 0.9],
  [1.004, -7, 0.8],
  [1.19, -10, 0.55],
  [2, -9, 0.45],
  [2.74, -17, 0.25],
  [4.07, -24, 0.12],
];
const STRING: Overtones = [
  [1, 0, 1],
  [1.002, -8, 0.9],
  [2.003, -7, 0.6],
  [3.01, -15, 0.35],
  [4.02, -21, 0.2],
  [5.05, -29, 0.1],
];
const GLASS: Overtones = [
  [1, 0, 1],
  [1.007, -8, 0.8],
  [2.32, -21, 0.4],
];

const struck =
  (overtones: Overtones, attack: number) =>
  (hz: number, db: number, decay: number, at = 0): Sound =>
    overtones.map(([ratio, under, life]) => ({
      wave: 'sine',
      hz: hz * ratio,
      db: db + under,
      at,
      attack,
      decay: decay * life,
    }));

export const bell = struck(BRONZE, 0.005);
export const harp = struck(STRING, 0.012);
export const glass = struck(GLASS, 0.004);

/** A low string and a fainter one, a little sharp of it, that swell and fade over `seconds`. */
export const bowed = (hz: number, db: number, seconds: number, at = 0): Sound =>
  [1, 1.004].map((tuning, desk) => ({
    wave: 'sawtooth',
    hz: hz * tuning,
    db: db + 2 - 7 * desk,
    below: hz * 3.5,
    at,
    attack: seconds * 0.3,
    hold: seconds * 0.1,
    decay: seconds,
  }));

/** A bubble's note rises as it nears the surface. */
export const bubble = (hz: number, db: number, at = 0): Part => ({
  wave: 'sine',
  hz,
  glide: [hz * 1.25],
  db,
  at,
  decay: 70 / hz,
});

/** A blow on something hollow. */
export const knock = (hz: number, db: number, at = 0): Sound => [
  { wave: 'sine', hz: hz * 1.12, glide: [hz, hz * 0.94], db, at, hold: 0.03, decay: 0.36 },
  { wave: 'sine', hz: hz * 1.58, db: db - 11, at, decay: 0.16 },
  { wave: 'noise', hz: hz * 1.3, q: 1.5, below: hz * 3, db: db - 7, at, decay: 0.1 },
];
