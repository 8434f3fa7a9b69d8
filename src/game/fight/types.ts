import type { RodStats } from '@/catalogue/rods';
import type { Move, Style } from '@/catalogue/types';
import type { Point } from '@/waters/types';
import type { Fish, Specimen } from '../fish/types';

/** The screen's left or right. */
export type Side = -1 | 1;

/** How a fish handles on the line. */
export interface Handling {
  /** Radians a second. */
  turn: number;
  /** Metres that it keeps from the angler, and from rock. */
  standOff: number;
  berth: number;
  /** Metres to starboard at which she keeps it. */
  abeam: number;
}

/** How a fish fights. */
export interface Pattern {
  moves: readonly Move[];
  tempo: number;
  style: Style;
  /** The chance that one move leads straight to the next tell, before its style has a say. */
  chains: number;
}

/** What its weight against the rod's strength makes of a fish. */
export interface Power {
  /** Tenfolds of that weight: 0 is as heavy as the rod is strong, -2.5 a minnow, and 1 a great shark. */
  heft: number;
  /** Of plain pumping, to tire it, with a rod that just suits the water. */
  seconds: number;
  /** Scene metres a second: in a run through open water, and boring for cover. */
  speed: number;
  bore: number;
  /** Multiplies the length of its runs, dives and rests. */
  stretch: number;
  /** Multiplies how fast tension builds. */
  load: number;
  /** Of leaning, to turn it when it is fresh. */
  turnSeconds: number;
}

/** What snags the line. It stands in the plane beyond the fish, from the bed to the surface, and this is its near edge. */
export interface Cover extends Point {
  side: Side;
  /** Metres to the screen's right of the splash. */
  along: number;
  /** Metres from the fish at the strike, or from where it will be landed if that is nearer. */
  fullGap: number;
  /** Metres a second at which the fish makes for it, once it is near. */
  pace: number;
}

/** A hooked fish's way through the plane of the cast. Lengths are in scene metres. */
export interface Course {
  cover: Cover;
  /** To the screen's right of the splash: the fish, and the end of the open water on the side away from cover. */
  along: number;
  openEnd: number;
  /** A second, by its own swimming. */
  velocity: { along: number; down: number };
  /** No run or dive takes it lower. */
  deepest: number;
  /** The chance that a run or a dive makes for cover. */
  seeks: number;
}

export interface Fight {
  fish: Fish;
  pattern: Pattern;
  handling: Handling;
  power: Power;
  /** Null for a fish that an encounter moves. It has no cover, and the encounter says what a lean does. */
  course: Course | null;
  /** The water whose rules it fights by, which an encounter may change. */
  tier: number;
  /** A trophy or a cursed fish, in a water where those make for cover. */
  prize: boolean;
  /** Its mouth tears at a tension that falls as it tires. */
  soft: boolean;
  /** One mistake is let pass. */
  forgiving: boolean;
  /** Its stamina does not change. */
  tireless: boolean;
  /** The rod that set the hook sees the fight through. */
  rod: RodStats;
  stamina: number;
  fullStamina: number;
  /** What dread and the anchor multiply every pull by, just now. */
  spike: number;
  /** These two run from 0 to 100. The fish is lost at full tension, or at no hook hold. */
  tension: number;
  hookHold: number;
  /** A tell announces `move`; at rest, `move` is the one just made, if `moves` is not 0. */
  beat: 'rest' | 'tell' | 'move';
  move: Move;
  /** How many it has told. */
  moves: number;
  /** The moves still to come before its pattern is dealt again, so that every one of them is seen. */
  undealt: Move[];
  beatTime: number;
  beatLength: number;
  /** The way that a run or a dive is going, from its tell onward. Otherwise 0. */
  heading: Side | 0;
  /** A giant makes one more run when it is nearly spent: it is `due`, and then `on` from its tell to its end. */
  lastRun: 'due' | 'on' | null;
  /** It is near enough to the surface for this jump. Deeper, it shakes its head, which wants the same answer. */
  leaps: boolean;
  reeling: boolean;
  lean: Side | 0;
  /** The direction that was held at the strike, which is no lean until it has been let go. */
  staleSide: Side | 0;
  /** How far a lean has brought the fish's head round, from 0 to 1, and the seconds of leaning that this move needs. */
  turned: number;
  turnSeconds: number;
  /** Scene metres between the fish and where it will be landed, and the share of them that this step has wound in. */
  toHaul: number;
  wound: number;
  /** Scene metres a second at which line is leaving the reel. It is negative as line is won. */
  payingOut: number;
  /** Seconds since she last reeled. */
  unreeled: number;
  /** Seconds spent giving moves the wrong answer. */
  fumbled: number;
  /** The mistake that has been let pass. */
  spared: Mistake | null;
  /** The assist has had a hand in it. */
  assisted: boolean;
}

export type Mistake =
  | 'overwound'
  | 'overleaned'
  | 'heldRun'
  | 'heldJump'
  | 'freedDive'
  | 'freedCharge'
  | 'reachedCover'
  | 'tornMouth'
  | 'jolted';
export type LossCause = Mistake | 'noBite' | 'lateStrike' | 'neglected' | 'cut' | 'taken';

export interface Catch extends Specimen {
  id: number;
  points: number;
  first: boolean;
  trophy: boolean;
  /** A clean fight pays a bonus. One that the assist had a hand in does not, but it earns the clean mark. */
  clean: boolean;
  assisted: boolean;
  /** It was landed with the shadow after it. */
  snatched: boolean;
}
