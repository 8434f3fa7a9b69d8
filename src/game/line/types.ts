import type { Catch, Fight, Handling, LossCause } from '../fight/types';
import type { Fish } from '../fish/types';

/**
 * What the line is doing, with the data of that state alone. `time` is the seconds for which it has been in its phase,
 * so it runs on from the flight into the sinking. The `suitor` is the fish that is coming to the lure, or biting.
 */
export type Line = { time: number } & (
  | {
      state: 'stowed';
      /** A press before the bite has just brought it back. */
      retrieved: boolean;
    }
  | { state: 'aiming'; heldSeconds: number }
  | { state: 'flying'; suitor: Fish | null }
  | {
      state: 'sinking';
      suitor: Fish | null;
      /** Seconds for which the suitor has been close enough to bite, and for which there has been none. */
      nibbled: number;
      ignored: number;
    }
  | { state: 'biting'; suitor: Fish }
  | { state: 'fighting'; fight: Fight }
  | { state: 'landed'; fish: Catch; handling: Handling }
  | { state: 'lost'; cause: LossCause }
);

export type LineIn<State extends Line['state']> = Extract<Line, { state: State }>;

/** The line's states as the HUD and outside scripts know them. */
export type Phase = 'idle' | 'casting' | 'bite' | 'fighting' | 'landed' | 'lost';
