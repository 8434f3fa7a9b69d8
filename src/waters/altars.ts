import type { Altar } from './types';

export const STACK = { radius: 2.6, height: 4.6 } as const;

/** Metres from the stack's edge, outward: where the skiff lies, where she hangs, and where she stands on top. */
export const FROM_EDGE = { berth: 0.85, onFace: 0.15, atop: -1.1 } as const;

/** The marked face looks toward the middle of the water, where she starts. */
export const altarAt = (x: number, z: number): Altar => ({
  kind: 'rock',
  form: 'altar',
  x,
  z,
  ...STACK,
  face: Math.atan2(-x, z),
});
