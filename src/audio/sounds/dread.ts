import type { Sound, Timbre } from '../synth/types';

/** Two low notes a semitone apart, breath that is not hers, and a thin ringing in the ears. */
export const UNEASE: readonly Timbre[] = [
  { wave: 'sawtooth', hz: 55, below: 170, db: -30, sway: { hz: 0.21, depth: 0.5, cents: 25 } },
  { wave: 'sawtooth', hz: 58.3, below: 170, db: -30, sway: { hz: 0.13, depth: 0.5, cents: 25 } },
  { wave: 'noise', hz: 860, q: 6, db: -37, sway: { hz: 0.31, depth: 1, cents: 350 } },
  { wave: 'sine', hz: 3520, db: -55, sway: { hz: 0.17, depth: 1, cents: 20 } },
];

const thud = (hz: number, db: number, at: number): Sound => [
  { wave: 'triangle', hz, glide: [hz * 0.62], below: 220, db, at, attack: 0.014, decay: 0.34 },
];

export const HEARTBEAT: Sound = [...thud(78, -17, 0), ...thud(88, -21, 0.27)];
