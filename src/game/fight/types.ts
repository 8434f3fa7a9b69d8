import type { RodStats } from '@/catalogue/rods';
import type { Move, Style } from '@/catalogue/types';
import type { Fish, Specimen } from '../fish/types';

/** How a fish handles on the line. */
export interface Handling {
  /** Radians a second. */
  turn: number;
  /** The share of a small fish's swerve that it makes as it pulls away. */
  swerve: number;
  /** Metres that it keeps from the angler, and from rock. */
  standOff: number;
  berth: number;
  /** Metres to starboard at which she keeps it. */
  abeam: number;
  /** Metres from the middle of the water, beyond which it turns for home. */
  roams: number;
}

/** How a fish fights. */
export interface Pattern {
  moves: readonly Move[];
  tempo: number;
  style: Style;
  /** The chance that one move leads straight to the next tell, before its style has a say. */
  chains: number;
}

export interface Fight {
  fish: Fish;
  pattern: Pattern;
  handling: Handling;
  /** The water whose rules it fights by, which an encounter may change. */
  tier: number;
  /** One mistake is let pass. */
  forgiving: boolean;
  /** Its stamina does not change. */
  tireless: boolean;
  /** The rod that set the hook sees the fight through. */
  rod: RodStats;
  stamina: number;
  fullStamina: number;
  /** These three run from 0 to 100. The fish is lost at full tension, at no hook hold, or in full cover. */
  tension: number;
  hookHold: number;
  cover: number;
  /** A tell announces `move`; at rest, `move` is the one just made. */
  beat: 'rest' | 'tell' | 'move';
  move: Move;
  /** The moves still to come before its pattern is dealt again, so that every one of them is seen. */
  undealt: Move[];
  beatTime: number;
  beatLength: number;
  /** Which way across her the fish is working. */
  side: 1 | -1;
  lineM: number;
  /** The line that was out at the strike. She wins it back only as the fish tires. */
  struckM: number;
  /** Scene metres. It comes up as it tires. */
  struckDepth: number;
  /** It is near enough to the surface for this jump. Deeper, it shakes its head, which wants the same answer. */
  leaps: boolean;
  reeling: boolean;
  /** Seconds since she last reeled. */
  unreeled: number;
  /** Seconds spent giving moves the wrong answer. */
  fumbled: number;
  /** The mistake that has been let pass. */
  spared: Mistake | null;
  /** The assist has had a hand in it. */
  assisted: boolean;
}

export type Mistake = 'overwound' | 'heldRun' | 'heldJump' | 'freedDive' | 'freedCharge';
export type LossCause = Mistake | 'noBite' | 'lateStrike' | 'neglected' | 'cut';

export interface Catch extends Specimen {
  id: number;
  points: number;
  first: boolean;
  trophy: boolean;
  clean: boolean;
}
