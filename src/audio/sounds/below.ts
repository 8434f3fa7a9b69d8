import type { Sound, Timbre } from '../synth/types';
import { bubble } from './instruments';

// Whatever can sound in a fight keeps out of both registers of the tells.

/** Just under the surface: the swell overhead, and water moving past the ear. */
export const SHALLOWS: readonly Timbre[] = [
  { wave: 'noise', hz: 120, q: 1.6, below: 200, db: -35, sway: { hz: 0.35, depth: 0.6, cents: 300 } },
  { wave: 'noise', hz: 660, q: 9, below: 800, db: -47, sway: { hz: 2.6, depth: 0.9, cents: 350 } },
];

/** A great weight of water, and the hollow note of a space with no walls. It is played lower with depth. */
export const DEPTHS: readonly Timbre[] = [
  { wave: 'noise', hz: 78, q: 2.5, below: 150, db: -29, sway: { hz: 0.09, depth: 0.5, cents: 150 } },
  { wave: 'sine', hz: 110, db: -39, sway: { hz: 0.13, depth: 0.9, cents: 12 } },
  { wave: 'sine', hz: 165.6, db: -43, sway: { hz: 0.07, depth: 1, cents: 12 } },
  { wave: 'noise', hz: 740, q: 40, below: 900, db: -46, sway: { hz: 0.06, depth: 1, cents: 60 } },
];

/** Something very large, very far off. */
export const FAR_GROAN: Sound = [
  { wave: 'sawtooth', hz: 62, glide: [70, 49], below: 170, db: -31, attack: 1.6, hold: 0.5, decay: 5 },
  { wave: 'noise', hz: 720, glide: [780, 610], q: 30, below: 900, db: -43, attack: 1.8, decay: 5 },
];

export const FAR_BUBBLES: Sound = [bubble(610, -40), bubble(700, -43, 0.16), bubble(820, -46, 0.27)];

/** The water closing overhead. */
export const GOING_UNDER: Sound = [
  { wave: 'noise', hz: 170, glide: [60], q: 2, below: 220, db: -25, attack: 0.15, decay: 1.6 },
  {
    wave: 'noise',
    hz: 900,
    glide: [560],
    q: 5,
    below: 1000,
    db: -36,
    attack: 0.08,
    decay: 0.9,
    sway: { hz: 14, depth: 0.8, cents: 250 },
  },
];

/** Water running off, and the air coming back. */
export const SURFACING: Sound = [
  { wave: 'noise', hz: 560, glide: [950], q: 5, below: 1100, db: -36, attack: 0.15, decay: 0.4 },
  {
    wave: 'noise',
    hz: 5200,
    q: 2.5,
    db: -42,
    at: 0.12,
    attack: 0.08,
    decay: 0.9,
    sway: { hz: 19, depth: 0.7 },
  },
];
