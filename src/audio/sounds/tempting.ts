import type { Sound, Timbre } from '../synth/types';
import { bubble } from './instruments';

// None of these calls for a press, so each is far softer than a bite, and has neither its gulp nor its two taps.

/** A flick of the line, and the bubble that it shakes from the lantern. */
export const TWITCH: Sound = [
  { wave: 'noise', hz: 900, glide: [1500], q: 4, below: 2200, db: -32, attack: 0.025, decay: 0.16 },
  bubble(1050, -37, 0.06),
];

/** A fish turns to look: one soft note that swells and rises. */
export const NOTICED: Sound = [
  { wave: 'sine', hz: 494, glide: [587], db: -30, attack: 0.16, decay: 0.7 },
  { wave: 'noise', hz: 494, glide: [587], q: 10, below: 900, db: -35, attack: 0.16, decay: 0.5 },
];

/** Its tail beating behind the lure. It rises and swells with the fish's interest. */
export const FOLLOWING: readonly Timbre[] = [
  { wave: 'triangle', hz: 247, below: 900, db: -27, sway: { hz: 3.4, depth: 0.9 } },
  { wave: 'noise', hz: 540, q: 6, below: 1000, db: -32, sway: { hz: 3.4, depth: 1, cents: 120 } },
];

/** One tiny, high tick, as of a tooth on the lantern's glass. */
export const NIP: Sound = [
  { wave: 'sine', hz: 3520, db: -24, hold: 0.01, decay: 0.12 },
  { wave: 'noise', hz: 4200, q: 5, db: -30, decay: 0.06 },
];

/** A sweep of the tail, falling away. */
export const REFUSED: Sound = [
  { wave: 'noise', hz: 950, glide: [240], q: 3, below: 1400, db: -30, attack: 0.09, hold: 0.1, decay: 0.8 },
  { wave: 'sine', hz: 392, glide: [277], db: -35, attack: 0.09, hold: 0.1, decay: 0.7 },
];
