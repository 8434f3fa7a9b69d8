import { INK, type Part } from './pen';

// All are in pixels.

/** Something that the angler has not caught. */
export const STAR: Part[] = [
  { path: 'M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z', stroke: INK.shadow, width: 3 },
  { path: 'M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z', fill: INK.gold },
];
/** A cursed fish. */
export const DAGGER: Part[] = [{ path: 'M0 -6V7M-4 -2H4', stroke: INK.rose, width: 2 }];
/** A guardian. */
export const CREST: Part[] = [{ path: 'M-9 3L-11 -8L-4 -3L0 -11L4 -3L11 -8L9 3Z', fill: INK.gold }];
/** It points to the right, at something new that is out of sight. */
export const POINTER: Part[] = [
  { path: 'M8 0L-5 -7Q-1 0 -5 7Z', stroke: INK.shadow, width: 4 },
  { path: 'M8 0L-5 -7Q-1 0 -5 7Z', fill: INK.gold, stroke: INK.gold },
];
