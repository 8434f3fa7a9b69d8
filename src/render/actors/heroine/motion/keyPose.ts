import type { HandShape } from '../rig/handShapes';
import type { Triple } from '../sculpt/shapes';

/** An open hand: the middle of its palm, the ways that the palm and fingers face, and the way of the elbow. */
export interface Palm {
  at: Triple;
  facing: Triple;
  pointing: Triple;
  elbow: Triple;
  shape: HandShape;
}

/** A foot anywhere, at any angle: under her as she kneels, or up on the gunwale. */
export interface Foothold {
  ankle: Triple;
  turn: Triple;
  /** The way that the knee points. */
  knee: Triple;
}

/** Each part runs from 0 to 1. */
export interface Mood {
  lids?: number;
  smile?: number;
  awe?: number;
  parted?: number;
  unease?: number;
  strain?: number;
}

/** Where the rod's grip is, and its elevation, bearing to her left and roll. */
export interface RodPlace {
  grip: Triple;
  turn: Triple;
}

/** Stood on its butt behind her right shoulder, and leaning away from her. */
export const ROD_ASIDE: RodPlace = { grip: [-0.42, 0.34, -0.42], turn: [1.3, -2.5, 0] };

/** A pose of her whole body, in her own frame. Turns are as in pose.ts, and each pair is left, then right. */
export interface KeyPose {
  /** Where her pelvis is. Standing, it is 0.98 high. Nothing keeps her feet on the ground. */
  hips: Triple;
  pelvis: Triple;
  chest: Triple;
  head: Triple;
  feet: readonly [Foothold, Foothold];
  /** A hand that is null goes on as the action has it, so the right keeps the rod. */
  hands: readonly [Palm | null, Palm | null];
  /** Left out, it is `ROD_ASIDE` if her right hand is wanted, and otherwise as the action has it. */
  rod?: RodPlace;
  /** Radians forward that her tabard hangs, when it should fall between her knees and not ride on them. */
  tabard?: number;
  /** Radians that her hilt dips, out of the way of her arms. */
  sword?: number;
  mood: Mood;
  /** The point that her eyes turn to. */
  look: Triple;
  /** Metres a second. */
  wind?: Triple;
  /** What she carries, as a rod of some girth through three points. It shades her from the flame. */
  load?: { through: readonly Triple[]; radius: number };
  /** Where the flame that lights her stands. */
  lamp?: Triple;
}
