import type { WaterId } from '@/catalogue/tiers';
import type { Sound, Timbre } from '../synth/types';
import * as call from './calls';

interface Call {
  sound: Sound;
  /** The seconds between one and the next. */
  every: readonly [least: number, most: number];
  /** How far its pitch strays, in semitones. */
  stray: number;
}

/** The score's key: its lowest note, and the semitones of its scale. */
export interface Key {
  rootHz: number;
  scale: readonly number[];
}

export interface Place {
  /** What never stops. */
  bed: readonly Timbre[];
  calls: readonly Call[];
  key: Key;
}

/** From the brightest to the darkest. */
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const AEOLIAN = [0, 2, 3, 5, 7, 8, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];
const LOCRIAN = [0, 1, 3, 5, 6, 8, 10];

/** Every page but the lake. */
export const SHORE: Place = {
  bed: [
    { wave: 'noise', hz: 210, below: 900, db: -41, sway: { hz: 0.11, depth: 0.7, cents: 400 } },
    { wave: 'noise', hz: 1700, db: -57, sway: { hz: 0.08, depth: 0.9, cents: 300 } },
  ],
  calls: [{ sound: call.LAP, every: [5, 11], stray: 3 }],
  key: { rootHz: 73.4, scale: DORIAN },
};

const REED_SHALLOWS: Place = {
  bed: [
    { wave: 'noise', hz: 3300, q: 1.2, below: 5000, db: -44, sway: { hz: 0.17, depth: 0.9, cents: 300 } },
    { wave: 'noise', hz: 330, below: 1200, db: -39, sway: { hz: 0.45, depth: 0.7, cents: 400 } },
  ],
  calls: [
    { sound: call.LAP, every: [1.6, 4], stray: 4 },
    { sound: call.CRICKET, every: [0.7, 2.4], stray: 0.7 },
    { sound: call.LOON, every: [17, 38], stray: 1 },
  ],
  key: SHORE.key,
};

const RIVER_MOUTH: Place = {
  bed: [
    { wave: 'noise', hz: 130, q: 0.8, db: -39, sway: { hz: 0.3, depth: 0.2 } },
    { wave: 'noise', hz: 1500, q: 0.5, below: 4500, db: -41, sway: { hz: 0.19, depth: 0.5, cents: 300 } },
    { wave: 'noise', hz: 800, q: 8, db: -38, sway: { hz: 7, depth: 0.8, cents: 600 } },
  ],
  calls: [{ sound: call.BABBLE, every: [0.25, 0.9], stray: 6 }],
  key: { rootHz: 73.4, scale: AEOLIAN },
};

const DROWNED_FOREST: Place = {
  bed: [
    { wave: 'noise', hz: 175, q: 7, below: 600, db: -36, sway: { hz: 0.12, depth: 0.8, cents: 160 } },
    { wave: 'noise', hz: 2600, q: 1.5, db: -55, sway: { hz: 0.12, depth: 1, cents: 400 } },
    { wave: 'noise', hz: 560, q: 10, below: 1400, db: -45, sway: { hz: 0.09, depth: 0.9, cents: 200 } },
  ],
  calls: [
    { sound: call.CREAK, every: [4, 10], stray: 5 },
    { sound: call.DRIP, every: [0.9, 3.5], stray: 6 },
    { sound: call.OWL, every: [16, 34], stray: 1 },
  ],
  key: { rootHz: 65.4, scale: AEOLIAN },
};

const BRACKISH_NARROWS: Place = {
  bed: [
    { wave: 'noise', hz: 520, q: 1.6, below: 2200, db: -36, sway: { hz: 0.26, depth: 0.75, cents: 700 } },
    { wave: 'noise', hz: 720, q: 24, db: -40, sway: { hz: 0.14, depth: 0.9, cents: 260 } },
    { wave: 'noise', hz: 1080, q: 24, db: -46, sway: { hz: 0.14, depth: 1, cents: 260 } },
  ],
  calls: [{ sound: call.SEA_CAVE, every: [4, 9], stray: 3 }],
  key: { rootHz: 65.4, scale: PHRYGIAN },
};

const REEF_WALL: Place = {
  bed: [
    { wave: 'noise', hz: 85, q: 1.5, below: 300, db: -37, sway: { hz: 0.1, depth: 0.6 } },
    { wave: 'noise', hz: 6200, q: 2, db: -49, sway: { hz: 19, depth: 0.9 } },
    { wave: 'noise', hz: 520, db: -47, sway: { hz: 0.2, depth: 0.8, cents: 400 } },
  ],
  calls: [
    { sound: call.BREAKER, every: [6, 10], stray: 2 },
    { sound: call.SHIMMER, every: [7, 15], stray: 0 },
    { sound: call.CRACKLE, every: [0.25, 0.8], stray: 5 },
  ],
  key: { rootHz: 55, scale: DORIAN },
};

const OPEN_BLUE: Place = {
  bed: [
    { wave: 'noise', hz: 170, q: 0.8, below: 1100, db: -33, sway: { hz: 0.11, depth: 0.9, cents: 900 } },
    { wave: 'noise', hz: 1500, q: 0.8, below: 3000, db: -46, sway: { hz: 0.11, depth: 1, cents: 600 } },
  ],
  calls: [
    { sound: call.WHALE, every: [15, 32], stray: 3 },
    { sound: call.BUOY, every: [9, 20], stray: 0 },
  ],
  key: { rootHz: 55, scale: AEOLIAN },
};

const TWILIGHT: Place = {
  bed: [
    { wave: 'triangle', hz: 98, db: -37, sway: { hz: 0.07, depth: 0.6, cents: 10 } },
    { wave: 'sine', hz: 147.5, db: -41, sway: { hz: 0.19, depth: 0.9 } },
    { wave: 'noise', hz: 294, q: 14, below: 900, db: -42, sway: { hz: 0.13, depth: 0.9, cents: 40 } },
    { wave: 'noise', hz: 900, q: 1.5, below: 1800, db: -54, sway: { hz: 0.08, depth: 0.9, cents: 500 } },
  ],
  calls: [
    { sound: call.GLIMMER, every: [1.2, 4], stray: 6 },
    { sound: call.THUNDER, every: [12, 26], stray: 3 },
  ],
  key: { rootHz: 49, scale: PHRYGIAN },
};

const ABYSS: Place = {
  bed: [
    { wave: 'sawtooth', hz: 36.7, below: 240, db: -32, sway: { hz: 0.09, depth: 0.5 } },
    { wave: 'sine', hz: 52.3, db: -37, sway: { hz: 0.14, depth: 0.8 } },
    { wave: 'noise', hz: 62, q: 2, below: 200, db: -37, sway: { hz: 0.06, depth: 0.7, cents: 300 } },
    { wave: 'noise', hz: 622, q: 30, below: 1200, db: -43, sway: { hz: 0.07, depth: 1, cents: 70 } },
  ],
  calls: [
    { sound: call.GROAN, every: [10, 22], stray: 3 },
    { sound: call.FRACTURE, every: [4, 11], stray: 5 },
  ],
  key: { rootHz: 36.7, scale: LOCRIAN },
};

export const WATERS: Record<WaterId, Place> = {
  reedShallows: REED_SHALLOWS,
  riverMouth: RIVER_MOUTH,
  drownedForest: DROWNED_FOREST,
  brackishNarrows: BRACKISH_NARROWS,
  reefWall: REEF_WALL,
  openBlue: OPEN_BLUE,
  twilight: TWILIGHT,
  abyss: ABYSS,
};
