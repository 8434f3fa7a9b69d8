import type { BoutNews } from '@/game/leviathan/types';
import type { Sound, Timbre } from '../synth/types';
import { bubble, glass, knock, NOTE } from './instruments';

/** The way to lean lies between the registers of the tells. Right is a fifth above left, for one ear or one speaker. */
export const RIGHT_SEMITONES = 7;

/** It holds for as long as the lean is wanted. */
export const BECKONING: readonly Timbre[] = [
  { wave: 'sine', hz: NOTE.D5, db: -31, sway: { hz: 7, depth: 0.4 } },
  { wave: 'noise', hz: NOTE.D5, q: 14, db: -33 },
];

export const BOUT: Record<Exclude<BoutNews, 'begun'>, Sound> = {
  told: glass(NOTE.D5, -21, 0.6),
  met: [{ wave: 'noise', hz: 1100, glide: [320], q: 1.5, db: -23, attack: 0.08, decay: 0.6 }],
  blow: [
    ...knock(73, -10),
    { wave: 'noise', hz: 700, glide: [140], below: 2200, db: -14, decay: 0.8, sway: { hz: 27, depth: 0.7 } },
    bubble(300, -28, 0.2),
  ],
};
