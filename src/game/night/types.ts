import type { Random } from '@/maths/random';
import type { Fight, Side } from '../fight/types';
import type { Fish } from '../fish/types';

/** A fish that is not there. It is never in the shoal, so no other rule, bot or script knows of it. */
export interface Phantom {
  fish: Fish;
  /** Seconds since it began to come apart, or null while it is whole. */
  undone: number | null;
}

/** What rises after a hooked fish. It has `fed` or been `foiled` while it sinks again. */
export interface Shadow {
  fight: Fight;
  stage: 'rising' | 'striking' | 'fed' | 'foiled';
  /** Seconds in this stage. */
  time: number;
  /** From 0 to 1, at which it strikes. */
  nearness: number;
  /** How far the tension is holding it off, from 0 to 1. */
  checked: number;
}

/** Something long that crosses at the edge of the light. */
export interface Shape {
  time: number;
  /** The way that it is going. */
  heading: Side;
  /** From -1, well below the lure, to 1 above it. */
  height: number;
}

/** A few blows on the hull. `time` is the seconds since the latest. */
export interface Knocking {
  time: number;
  blowsLeft: number;
  /** Port is -1. */
  side: Side;
}

export type Omen = 'knock' | 'shape' | 'phantom' | 'shadow';

/** All that low sanity brings. */
export interface Night {
  /** Its own, so that the fish and their fights are the same with it and without. */
  random: Random;
  phantoms: Phantom[];
  /** How many there have been. */
  conjured: number;
  shadow: Shadow | null;
  /** It grows with each fight that the shadow could come to, and at 1 it does. */
  hunger: number;
  shape: Shape | null;
  knocking: Knocking | null;
  /** Seconds until each is due, at the deepest dread. */
  untilShape: number;
  untilKnock: number;
}

/** The shadow, while it may still take the fish. */
export const pursuerOf = ({ shadow }: Night): Shadow | null =>
  shadow?.stage === 'rising' || shadow?.stage === 'striking' ? shadow : null;
