import type { Move } from '@/catalogue/types';
import type { Sound } from '../synth/types';
import { glass, knock } from './instruments';

const BEAT = 0.15;

/** Struck glass with a breath of spray on it. */
const glint = (hz: number, at: number): Sound => [
  ...glass(hz, -15, 0.55, at),
  { wave: 'noise', hz, q: 5, db: -21, at, decay: 0.2 },
];

/**
 * High and rising means release; low and falling means hold. Of each pair, one is a single long sound and the other three
 * short ones. The fight's other sounds keep out of both registers, and the low one is still within reach of a phone's speaker.
 */
export const TELLS: Record<Move, Sound> = {
  run: [
    {
      wave: 'sine',
      hz: 1350,
      glide: [2300],
      db: -17,
      attack: 0.02,
      hold: 0.38,
      decay: 0.25,
      sway: { hz: 31, depth: 0.55, cents: 25 },
    },
    { wave: 'noise', hz: 1350, glide: [2300], q: 9, db: -21, attack: 0.02, hold: 0.38, decay: 0.3 },
    { wave: 'sine', hz: 1430, glide: [2440], db: -27, attack: 0.05, hold: 0.35, decay: 0.25 },
  ],
  jump: [...glint(1397, 0), ...glint(1865, BEAT), ...glint(2489, 2 * BEAT)],
  dive: [
    {
      wave: 'triangle',
      hz: 440,
      glide: [250],
      db: -10,
      attack: 0.025,
      hold: 0.38,
      decay: 0.35,
      sway: { hz: 19, depth: 0.3 },
    },
    { wave: 'sawtooth', hz: 220, glide: [125], below: 520, db: -18, attack: 0.025, hold: 0.38, decay: 0.4 },
    { wave: 'noise', hz: 440, glide: [250], q: 4, below: 800, db: -22, attack: 0.03, hold: 0.3, decay: 0.4 },
  ],
  charge: [
    ...knock(415, -8),
    ...knock(330, -8, BEAT),
    ...knock(262, -7, 2 * BEAT),
    ...knock(87, -16, 2 * BEAT),
  ],
};
