import type { Appetite } from '@/catalogue/types';
import type { Point } from '@/waters/types';
import type { Catch, Fight, LossCause } from '../fight/types';
import type { Fish } from '../fish/types';

/** A fish notices the lure, follows it, closes in, and then nips or bites. */
export type Stage = 'notice' | 'follow' | 'close' | 'nip' | 'bite';

/** The one fish that is attending to the lure. */
export interface Attention {
  fish: Fish;
  stage: Stage;
  /** Seconds left of this stage. While it follows, those of its patience. */
  left: number;
  /** From 0 to 1, at which it closes in. */
  interest: number;
  /** Seconds for which it has wanted a still lure and not got to it, as rock or a steep bed can keep it off. */
  balked: number;
  /** Metres from which it noticed. It loses a lure that gets farther off. */
  sight: number;
}

/** Why a fish turned away: the appetite that was not met, a press at its nip, or a lure that it could not keep up with. */
export interface Refusal {
  fish: Fish;
  why: Appetite | 'scared' | 'outrun';
}

/** The lure's time under water. */
export interface Descent {
  /** Metres to the screen's right of the splash. */
  along: number;
  /** What the lure is doing, as a fish sees it. */
  action: Appetite;
  /** What has stopped it sinking. */
  floor: 'bed' | 'reach' | null;
  winding: boolean;
  /** It is being swum sideways through open water. */
  swimming: boolean;
  /** Seconds: that the button has been down, that a twitch has left to hang, and since the lure was last worked. */
  held: number;
  hang: number;
  unworked: number;
  /** Seconds: of winding with no fish behind, and of lying on the floor with none. */
  wound: number;
  lain: number;
  attention: Attention | null;
  /** The latest, for as long as that fish is wary. */
  refusal: Refusal | null;
  /** Every fish that has turned away from this cast. */
  turnedAway: Fish[];
  /** The fish that the assist is after. */
  wanted: Fish | null;
}

/** The upright plane through the angler and the splash, in which the lure moves and which the camera sees side on. */
export interface Plane extends Point {
  /** The heading of the screen's right. */
  right: number;
}

/**
 * What the line is doing, with the data of that state alone. `time` is the seconds for which it has been in its phase,
 * so it runs on from the flight into the sinking.
 */
export type Line = { time: number } & (
  | { state: 'stowed' }
  | { state: 'aiming'; heldSeconds: number }
  | { state: 'flying' }
  | { state: 'sinking'; descent: Descent }
  | { state: 'biting'; descent: Descent; suitor: Fish }
  | { state: 'fighting'; fight: Fight }
  | { state: 'landed'; fish: Catch }
  | {
      state: 'lost';
      cause: LossCause;
      /** The hooked fish, making off. It is only for show: the one in the shoal is back at its station. */
      escaping: Fish | null;
    }
);

export type LineIn<State extends Line['state']> = Extract<Line, { state: State }>;

/** The line's states as the HUD and outside scripts know them. */
export type Phase = 'idle' | 'casting' | 'bite' | 'fighting' | 'landed' | 'lost';
