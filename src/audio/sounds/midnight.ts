import type { Touch } from '@/game/altars/types';
import type { MidnightStage } from '@/game/leviathan/types';
import type { Part, Sound } from '../synth/types';
import { bell, bowed, bubble, glass, harp, knock, NOTE } from './instruments';

/** A voice too large to have a note, kept under the band of the tells that mean hold. */
const groan = (hz: number, glide: number[], db: number, seconds: number, at = 0): Part => ({
  wave: 'sawtooth',
  hz,
  glide,
  below: 190,
  db,
  at,
  attack: seconds * 0.3,
  hold: seconds * 0.2,
  decay: seconds,
  sway: { hz: 5, depth: 0.35, cents: 30 },
});

/** Three strokes, the last two as if from under the water, and something that answers. */
const BELL: Sound = [
  { wave: 'noise', hz: 1900, q: 2, db: -27, decay: 0.12 },
  ...bell(NOTE.D3, -13, 10),
  ...bell(NOTE.D4, -23, 6),
  ...bell(NOTE.D3, -20, 8, 1.9),
  ...bell(NOTE.D2, -20, 9, 3.8),
  groan(37, [49, 41], -22, 4, 2.6),
];

/** The water heaps up, breaks, and pours off its back. */
const RISING: Sound = [
  { wave: 'noise', hz: 70, glide: [420], below: 1400, db: -17, attack: 2.2, hold: 0.5, decay: 4 },
  {
    wave: 'noise',
    hz: 900,
    glide: [2400, 1100],
    below: 6000,
    db: -24,
    at: 1.6,
    attack: 0.9,
    hold: 0.8,
    decay: 5,
    sway: { hz: 13, depth: 0.5 },
  },
  groan(41, [73.4, 69], -18, 5),
  ...bowed(NOTE.D3, -26, 6, 1),
  ...bowed(NOTE.A3, -29, 6, 1.8),
  ...bowed(NOTE.E4, -33, 5, 2.6),
];

/** One toll, and a long way down. */
const SOUNDING: Sound = [
  ...bell(NOTE.A2, -18, 6),
  { wave: 'noise', hz: 210, glide: [50], below: 400, db: -21, attack: 0.2, hold: 0.4, decay: 3.5 },
  groan(73.4, [31], -19, 3),
];

/** Steel drawn across silk, and a line that is suddenly not there. */
export const KNIFE: Sound = [
  { wave: 'noise', hz: 3000, glide: [7500], q: 5, db: -22, attack: 0.09, decay: 0.2 },
  ...glass(2 * NOTE.D5, -24, 3.5, 0.1),
  ...glass(NOTE.A4, -26, 4, 0.12),
  bubble(420, -32, 0.5),
];

export const MIDNIGHT: Record<MidnightStage, Sound> = {
  shadow: BELL,
  rising: RISING,
  waiting: [groan(49, [55, 46], -25, 2.5)],
  hooked: [...knock(62, -15), groan(55, [65], -22, 1.6)],
  sounding: SOUNDING,
  guardians: KNIFE,
  landed: [...bell(NOTE.D2, -20, 10), ...bowed(NOTE.A2, -26, 7), ...bowed(NOTE.D4, -32, 7, 1.2)],
  leaving: [...bell(NOTE.D3, -26, 7), groan(55, [29], -24, 4, 0.4)],
};

/** Her boot on the top of the stack, and paper running off a rod. */
export const SUMMIT: Sound = [
  ...knock(98, -16),
  {
    wave: 'noise',
    hz: 2600,
    glide: [1500],
    db: -24,
    at: 0.1,
    attack: 0.1,
    decay: 1.3,
    sway: { hz: 23, depth: 0.8 },
  },
  ...harp(NOTE.A3, -18, 4, 0.3),
];

/** Each carving has the next note up, so that the order can be heard. */
const CARVING_NOTES = [NOTE.D4, NOTE.E4, NOTE.A4, NOTE.D5, NOTE.E5];

/** All the carvings' notes, over a chord that spreads like the light. */
const WAKING: Sound = [
  ...CARVING_NOTES.flatMap((hz, index) => glass(hz, -23, 6, 0.16 * index)),
  ...bell(NOTE.D3, -21, 9, 0.8),
  ...bowed(NOTE.D2, -24, 7),
  ...bowed(NOTE.A3, -30, 7, 0.8),
  { wave: 'noise', hz: 500, glide: [4000], q: 2, db: -34, attack: 2, decay: 5 },
];

/** These are written loud, as the scroll pauses the game and so turns everything down. */
export function soundOfTouch({ outcome, lit }: Touch): Sound {
  if (outcome === 'woken') return WAKING;
  if (outcome === 'right') return glass(CARVING_NOTES[lit - 1], -11, 3);
  return outcome === 'wrong' ? [...knock(110, -9), ...harp(NOTE.Ab2, -14, 2, 0.1)] : knock(196, -14);
}

/** It follows the catch's own notes, and comes to rest on a major chord. */
export const COMPLETE: Sound = [
  ...bowed(NOTE.D3, -26, 10, 2),
  ...bowed(NOTE.A3, -29, 10, 2.6),
  ...[NOTE.D4, NOTE.Fs4, NOTE.A4, NOTE.D5].flatMap((hz, index) => harp(hz, -23, 7, 3 + 0.9 * index)),
];
