import type { Fish } from '../fish/types';

/**
 * A shadow passes under the skiff and rises. It is `waiting` for a cast, then `hooked` for three rounds. Between them it is
 * `sounding`, and the angler holds on, or cuts free and faces its `guardians`.
 */
export type MidnightStage =
  'shadow' | 'rising' | 'waiting' | 'hooked' | 'sounding' | 'guardians' | 'landed' | 'leaving';

/** Metres of line, level: now, and at the strike. The angler wins that back only as it tires. */
export interface Tether {
  lineM: number;
  struckM: number;
}

/** What the Bell brings. None of it is saved. */
export interface MidnightState {
  stage: MidnightStage;
  /** Seconds in this stage. */
  time: number;
  /** From 1 to 3: the round that is being fought, or comes next. */
  round: number;
  /** The Leviathan itself. */
  readonly fish: Fish;
  /** Those of the shoal that it has called, and she has yet to land. */
  guardians: Fish[];
}
