import type { LossCause } from '@/game/fight/types';
import type { Sound } from '../synth/types';
import { bell, bowed, bubble, harp, knock, NOTE } from './instruments';
import { KNIFE } from './midnight';
import { TAKEN } from './night';

/** A semitone down, once the fish has gone. */
const SINKING: Sound = [...harp(NOTE.Eb3, -24, 2.5, 0.5), ...harp(NOTE.D3, -24, 4, 1)];

/** A crack, the loose end whipping back, and the rod springing straight. */
const SNAP: Sound = [
  { wave: 'noise', hz: 2800, q: 0.6, below: 8000, db: -11, attack: 0.001, hold: 0.012, decay: 0.16 },
  {
    wave: 'sawtooth',
    hz: 1000,
    glide: [190, 120],
    below: 2600,
    db: -16,
    hold: 0.08,
    decay: 0.9,
    sway: { hz: 27, depth: 0.6 },
  },
  { wave: 'noise', hz: 3600, glide: [600], q: 3, db: -25, at: 0.03, decay: 0.6 },
  { wave: 'sine', hz: 92, glide: [44], db: -15, decay: 1.3 },
  ...SINKING,
];

/** The hook pings free and the line goes slack. */
const THROWN: Sound = [
  { wave: 'sine', hz: 3100, db: -27, decay: 0.25 },
  { wave: 'noise', hz: 1500, glide: [420], db: -23, attack: 0.02, decay: 0.9 },
  { wave: 'sawtooth', hz: 196, glide: [92], below: 700, db: -21, decay: 1.2, sway: { hz: 8, depth: 0.7 } },
  ...SINKING,
];

/** The line grates over something on the bottom, and stops dead. */
const SNAGGED: Sound = [
  {
    wave: 'sawtooth',
    hz: 44,
    glide: [16],
    ring: 540,
    q: 5,
    db: -2,
    attack: 0.03,
    hold: 0.35,
    decay: 0.3,
    sway: { hz: 11, depth: 0.6, cents: 300 },
  },
  {
    wave: 'noise',
    hz: 1100,
    glide: [500],
    q: 2,
    db: -28,
    hold: 0.3,
    decay: 0.3,
    sway: { hz: 17, depth: 0.9 },
  },
  ...knock(110, -12, 0.42),
  ...SINKING,
];

/** A swirl where the fish was. */
const MISSED: Sound = [
  { wave: 'noise', hz: 800, glide: [300], q: 1.5, below: 2000, db: -25, attack: 0.07, decay: 0.9 },
  bubble(260, -28, 0.15),
  ...harp(NOTE.A2, -26, 2, 0.1),
];

/** The lure, wound in empty. */
const WOUND_IN: Sound = [
  { wave: 'sawtooth', hz: 24, glide: [14], ring: 4200, q: 6, below: 7000, db: -15, hold: 0.3, decay: 0.2 },
  bubble(620, -33, 0.36),
];

export const LOSSES: Record<LossCause, Sound> = {
  overwound: SNAP,
  overleaned: SNAP,
  heldRun: SNAP,
  heldJump: THROWN,
  freedCharge: THROWN,
  neglected: THROWN,
  tornMouth: THROWN,
  freedDive: SNAGGED,
  reachedCover: SNAGGED,
  jolted: SNAP,
  lateStrike: MISSED,
  noBite: WOUND_IN,
  cut: KNIFE,
  taken: TAKEN,
};

/** The drag slips and catches: a loss that did not quite happen. */
export const SPARED: Sound = [
  { wave: 'sawtooth', hz: 90, glide: [28], ring: 3400, q: 4, db: -9, hold: 0.15, decay: 0.3 },
  { wave: 'sine', hz: 1000, glide: [660], db: -22, decay: 0.5, sway: { hz: 13, depth: 0.8 } },
  ...knock(110, -17, 0.18),
];

/** Water pouring off the fish as it is lifted. */
const LIFTED: Sound = [
  {
    wave: 'noise',
    hz: 700,
    glide: [2600],
    below: 6000,
    db: -26,
    attack: 0.12,
    decay: 1.2,
    sway: { hz: 17, depth: 0.6 },
  },
  bubble(820, -35, 0.45),
  bubble(1150, -38, 0.7),
];

/** Open fifths. The last note comes as the gold pulse reaches the rod's tip. */
export const CATCH: Sound = [
  ...LIFTED,
  ...bowed(NOTE.D2, -26, 3.5),
  ...harp(NOTE.D3, -17, 4.5),
  ...harp(NOTE.A3, -20, 4.5, 0.2),
  ...harp(NOTE.E4, -21, 5, 0.6),
];

/** Added to a catch when its species is new. */
export const DISCOVERY: Sound = [
  ...bowed(NOTE.A3, -34, 4, 0.3),
  ...harp(NOTE.A4, -24, 5, 1.1),
  ...harp(NOTE.E5, -27, 6, 1.7),
];

/** An indrawn breath, then a bell against its tritone. */
export const CURSED_CATCH: Sound = [
  ...LIFTED,
  { wave: 'noise', hz: 300, glide: [1300], q: 5, db: -23, attack: 0.56, decay: 0.15 },
  ...bell(NOTE.D3, -16, 6, 0.6),
  ...bell(NOTE.Ab2, -19, 6, 0.62),
  ...bell(NOTE.Eb4, -25, 6, 0.64),
  ...bowed(NOTE.Eb3, -30, 4, 0.4),
  {
    wave: 'sine',
    hz: 830,
    glide: [740],
    db: -34,
    at: 0.6,
    attack: 0.8,
    decay: 4,
    sway: { hz: 6, depth: 0.6, cents: 30 },
  },
];

export const RELEASED: Sound = [
  { wave: 'noise', hz: 1300, glide: [450], below: 3000, db: -28, attack: 0.1, decay: 1.1 },
  bubble(280, -29, 0.15),
  ...harp(NOTE.A3, -26, 3.5, 0.25),
  ...harp(NOTE.D3, -25, 4, 0.75),
];

/** The hull against the dock, and a chord let out like a breath. */
export const RESTED: Sound = [...knock(130, -21), ...bowed(NOTE.D3, -30, 4), ...bowed(NOTE.A3, -33, 4, 0.4)];

/** A reel seat screwed home, and the rod rung like a blade. */
export const UPGRADE: Sound = [
  { wave: 'sawtooth', hz: 14, glide: [30], ring: 3200, q: 6, db: -12, hold: 0.28, decay: 0.08 },
  ...knock(147, -17, 0.32),
  { wave: 'noise', hz: 2600, glide: [5200], q: 8, db: -34, at: 0.32, attack: 0.05, decay: 0.9 },
  ...harp(NOTE.D4, -19, 4, 0.32),
  ...harp(NOTE.A4, -23, 4, 0.36),
  ...harp(NOTE.D5, -26, 4.5, 0.4),
];

/** The Wisp has brought her within a cast of its fish: one breath across a bottle. */
export const ARRIVED: Sound = [
  { wave: 'noise', hz: NOTE.D5, q: 18, db: -24, attack: 0.12, decay: 1.4 },
  { wave: 'sine', hz: NOTE.D5, db: -24, attack: 0.08, decay: 1.8 },
  { wave: 'sine', hz: 2 * NOTE.A4, db: -30, attack: 0.2, decay: 1.8 },
];
