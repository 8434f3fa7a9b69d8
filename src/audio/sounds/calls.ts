import type { Sound } from '../synth/types';
import { bell, bubble, glass } from './instruments';

// What is heard now and then across a water. The long ones are slow and faint, so that none is taken for a tell.

export const LAP: Sound = [
  {
    wave: 'noise',
    hz: 380,
    glide: [820, 500],
    q: 2,
    below: 1800,
    db: -33,
    attack: 0.22,
    decay: 1.1,
    sway: { hz: 9, depth: 0.6, cents: 250 },
  },
  bubble(560, -42, 0.3),
];

export const DRIP: Sound = [bubble(1050, -33)];

export const BABBLE: Sound = [bubble(640, -31), bubble(930, -34, 0.07), bubble(760, -33, 0.16)];

export const CRICKET: Sound = [0, 0.07, 0.14, 0.21].map((at) => ({
  wave: 'sine',
  hz: 4400,
  db: -41,
  at,
  attack: 0.015,
  decay: 0.12,
}));

export const LOON: Sound = [
  {
    wave: 'triangle',
    hz: 590,
    glide: [640, 890, 900, 880, 830],
    below: 1700,
    db: -34,
    attack: 0.6,
    hold: 1.3,
    decay: 1.6,
    sway: { hz: 5, depth: 0.2, cents: 12 },
  },
];

export const OWL: Sound = [
  { wave: 'sine', hz: 372, glide: [385, 350], db: -39, attack: 0.09, hold: 0.2, decay: 0.5 },
  {
    wave: 'sine',
    hz: 360,
    glide: [372, 335],
    db: -40,
    at: 1.3,
    attack: 0.12,
    hold: 0.5,
    decay: 0.7,
    sway: { hz: 12, depth: 0.6 },
  },
];

export const CREAK: Sound = [
  {
    wave: 'sawtooth',
    hz: 13,
    glide: [34, 22, 12],
    ring: 820,
    q: 12,
    below: 2600,
    db: -1,
    attack: 0.4,
    hold: 0.8,
    decay: 0.9,
    sway: { hz: 4, depth: 0.6, cents: 200 },
  },
];

/** A wave driven into a hollow of the cliff. */
export const SEA_CAVE: Sound = [
  { wave: 'noise', hz: 115, glide: [75], q: 2.5, below: 250, db: -31, attack: 0.07, decay: 2 },
  { wave: 'noise', hz: 2300, glide: [1200], below: 4500, db: -43, at: 0.1, attack: 0.35, decay: 2.6 },
];

export const BREAKER: Sound = [
  { wave: 'noise', hz: 300, glide: [1100, 700], q: 0.8, below: 2600, db: -32, attack: 1.5, decay: 4 },
  {
    wave: 'noise',
    hz: 3600,
    glide: [6000],
    below: 7000,
    db: -41,
    at: 1.2,
    attack: 0.7,
    decay: 6,
    sway: { hz: 14, depth: 0.35 },
  },
];

/** Snapping shrimp. */
export const CRACKLE: Sound = [0, 0.04, 0.13].map((at) => ({
  wave: 'noise',
  hz: 5200,
  q: 3,
  db: -35,
  at,
  attack: 0.001,
  decay: 0.03,
}));

/** The pale shelf, humming. */
export const SHIMMER: Sound = [...glass(880, -45, 5), ...glass(1319, -48, 5, 0.9)].map((part) => ({
  ...part,
  attack: 1.4,
}));

export const BUOY: Sound = bell(698, -35, 6);

export const WHALE: Sound = [
  {
    wave: 'sawtooth',
    hz: 120,
    glide: [190, 205, 150, 105],
    ring: 640,
    q: 2,
    below: 1100,
    db: -18,
    attack: 1.3,
    hold: 1.6,
    decay: 3,
    sway: { hz: 4, depth: 0.25, cents: 15 },
  },
];

export const THUNDER: Sound = [
  {
    wave: 'noise',
    hz: 120,
    glide: [55],
    q: 1,
    below: 240,
    db: -25,
    attack: 0.8,
    decay: 7,
    sway: { hz: 3.3, depth: 0.8, cents: 300 },
  },
];

/** A living light going by. */
export const GLIMMER: Sound = glass(2900, -44, 4).map((part) => ({ ...part, attack: 0.5 }));

/** Something very large, a long way down. */
export const GROAN: Sound = [
  {
    wave: 'sawtooth',
    hz: 47,
    glide: [58, 52, 36],
    ring: 560,
    q: 3,
    below: 900,
    db: -9,
    attack: 2,
    hold: 1.5,
    decay: 4.5,
    sway: { hz: 7, depth: 0.4, cents: 20 },
  },
];

/** The black glass, ticking under the pressure. */
export const FRACTURE: Sound = [
  { wave: 'noise', hz: 3300, q: 12, db: -39, attack: 0.001, decay: 0.3 },
  ...glass(1040, -39, 5),
];
