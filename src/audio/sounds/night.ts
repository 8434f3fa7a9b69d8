import type { Omen } from '@/game/night/types';
import type { Sound, Timbre } from '../synth/types';
import { bowed, bubble, glass, knock, NOTE } from './instruments';

// All but the knock swell from nothing, so that none startles. What sounds in a fight keeps out of the registers of the tells.

export const OMENS: Record<Omen, Sound> = {
  /** A knuckle on the planks from underneath, and the hull complaining. */
  knock: [
    ...knock(132, -19),
    { wave: 'noise', hz: 520, q: 6, db: -29, decay: 0.09 },
    { wave: 'sawtooth', hz: 23, glide: [15], ring: 690, q: 9, db: -25, at: 0.12, attack: 0.1, decay: 0.7 },
  ],
  /** A long body pushing water aside. */
  shape: [
    { wave: 'noise', hz: 70, glide: [150, 60], q: 2, below: 200, db: -25, attack: 3, hold: 1, decay: 6 },
    { wave: 'noise', hz: 800, glide: [640], q: 24, below: 950, db: -39, at: 1, attack: 2.5, decay: 6 },
  ],
  /** A breath let out, and small bones falling. */
  phantom: [
    { wave: 'noise', hz: 2600, glide: [700], q: 3, db: -33, attack: 0.25, decay: 1.6 },
    ...[1245, 1175, 880, 831].flatMap((hz, index) => glass(hz, -35 - 2 * index, 1.2, 0.2 + 0.19 * index)),
  ],
  shadow: [
    { wave: 'sawtooth', hz: 36, glide: [52], below: 170, db: -21, attack: 1.2, hold: 0.6, decay: 3.5 },
    { wave: 'noise', hz: 620, glide: [880], q: 22, below: 1000, db: -31, attack: 1.2, hold: 0.6, decay: 3 },
    ...bowed(NOTE.D2 / 2, -26, 4),
  ],
};

/** It is played louder and higher as it nears, which tells its nearness by ear. */
export const SHADOW_RISING: readonly Timbre[] = [
  { wave: 'sawtooth', hz: 41, below: 160, db: -25, sway: { hz: 1.7, depth: 0.7, cents: 30 } },
  { wave: 'sine', hz: 622, db: -37, sway: { hz: 5.5, depth: 0.6, cents: 18 } },
  { wave: 'sine', hz: 659, db: -39, sway: { hz: 4.1, depth: 0.6, cents: 18 } },
];

/** The water being drawn in. */
export const STRIKING: Sound = [
  { wave: 'noise', hz: 560, glide: [1000], q: 3, below: 1200, db: -25, attack: 0.7, decay: 0.4 },
  { wave: 'noise', hz: 60, glide: [150], below: 200, db: -20, attack: 0.7, decay: 0.5 },
];

export const TAKEN: Sound = [
  { wave: 'sine', hz: 96, glide: [38], db: -15, attack: 0.04, hold: 0.1, decay: 1.6 },
  { wave: 'noise', hz: 420, glide: [90], q: 2, db: -23, attack: 0.05, decay: 1.8 },
  ...[330, 410, 520, 640].map((hz, index) => bubble(hz, -28 - 2 * index, 0.4 + 0.22 * index)),
];

/** It sinks away with nothing. */
export const FOILED: Sound = [
  { wave: 'sawtooth', hz: 62, glide: [33], below: 170, db: -25, attack: 0.4, hold: 0.3, decay: 3.5 },
  { wave: 'noise', hz: 880, glide: [560], q: 22, below: 1000, db: -36, attack: 0.4, decay: 3 },
];
