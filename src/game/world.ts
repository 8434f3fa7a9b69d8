import type { RodStats } from '@/catalogue/rods';
import type { Move, Species, Style } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import type { Point, Pose, Water } from '@/waters/types';

/** Seconds. The rules only ever advance by this much. */
export const STEP = 1 / 60;

export type Phase = 'idle' | 'casting' | 'bite' | 'fighting' | 'landed' | 'lost';

/** Something that moves. `was` is its pose one step ago, for a view to blend from. */
export interface Body extends Pose {
  was: Pose;
  /** Metres a second. */
  speed: number;
}

/** Where she is following the Wisp to. */
export interface Pursuit {
  /** It stays for her, and takes her next cast. Null when she is bound for the altar. */
  fish: Fish | null;
  arrived: boolean;
  /** Seconds that she has been on her way. */
  travelled: number;
  /** She cannot wade there, so she goes by way of the skiff. */
  boarding: boolean;
  /** Seconds until she looks for the way again, and seconds spent backing off from a fish that is too near. */
  replanIn: number;
  backed: number;
}

export type ClimbStage = 'mooring' | 'ascending' | 'lip' | 'mantling' | 'atop' | 'lowering' | 'descending';

/** Her way up an altar's stack and down again. */
export interface Climb {
  stage: ClimbStage;
  /** From 0 to 1 through each stage of the way up. Lowering and descending run back from 1 to 0. */
  progress: number;
}

export interface Angler extends Body {
  stance: 'wading' | 'mantling' | 'aboard' | 'climbing';
  /** Set for just as long as her stance is `climbing`. */
  climb: Climb | null;
  /** `progress` runs from 0, on the bed at `side`, to 1 aboard. She first wades to `side`. */
  mantle: { side: Point; progress: number; direction: 1 | -1 };
  /** A place that was clicked. She stops `within` metres short of it, facing it. */
  goal: (Point & { within: number }) | null;
  pursuit: Pursuit | null;
  /** She is trying to wade out of her depth. */
  atDropOff: boolean;
}

export interface Skiff extends Body {
  anchored: boolean;
}

/** What is fixed about one fish from the moment it appears. */
export interface Specimen {
  species: Species;
  cursed: boolean;
  lengthCm: number;
  weightKg: number;
  /** Where its length lies in its species' range, from 0 to 1. */
  size: number;
}

/** Its position is that of its mouth. */
export interface Fish extends Body, Specimen {
  id: number;
  /** Metres under the surface, and negative in a jump. */
  depth: number;
  wasDepth: number;
  /** Rises from 0 to 1 as it comes up from the deep, and falls again as it leaves. */
  presence: number;
  /** Seconds until it drifts off. */
  stay: number;
  /** Sent by the rule against grind: it stays until its species is landed. */
  summoned: boolean;
  /** Seconds for which it will not look at a lure. */
  wary: number;
  /** Radians a second. */
  veer: number;
}

/** The aim ring while she is idle, and the lure from the cast onward. */
interface Lure extends Body {
  /** Seconds that the button has been held to aim, or null. */
  windUp: number | null;
  /** From 0 at the rod to 1 in the water. */
  flight: number;
  /** The fish that is coming, or biting. */
  suitor: Fish | null;
  /** Seconds for which the suitor has been close enough to bite. */
  nibbled: number;
  /** Seconds for which no fish has been coming. */
  ignored: number;
  /** A press before the bite has brought it back, and nothing else has happened since. */
  retrieved: boolean;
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
  /** The water whose rules it fights by. At midnight that is the deepest, wherever she is. */
  tier: number;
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

export interface Outing {
  score: number;
  sanity: number;
  normalCount: number;
  cursedCount: number;
}

/**
 * A shadow passes under her and rises. It is `waiting` for a cast, then `hooked` for three rounds. Between them it is
 * `sounding`, and she holds on, or cuts free and faces its `guardians`.
 */
export type MidnightStage =
  'shadow' | 'rising' | 'waiting' | 'hooked' | 'sounding' | 'guardians' | 'landed' | 'leaving';

/** What the Bell brings. None of it is saved. */
export interface Midnight {
  stage: MidnightStage;
  /** Seconds in this stage. */
  time: number;
  /** From 1 to 3: the round that is being fought, or comes next. */
  round: number;
  /** It is never in the shoal. */
  leviathan: Fish;
  /** Those of the shoal that it has called, and she has yet to land. */
  guardians: Fish[];
}

/** What a step reports to the views and the save. */
export type GameEvent =
  | { kind: 'splash' | 'bite' | 'hooked' | 'breach'; x: number; z: number }
  | { kind: 'cast' | 'spared' | 'arrived' | 'summit' }
  | { kind: 'midnight'; stage: MidnightStage }
  | { kind: 'tell'; move: Move }
  | { kind: 'landed'; fish: Catch }
  | { kind: 'released'; fish: Catch }
  | { kind: 'lost'; cause: LossCause }
  | { kind: 'rested'; outing: Outing };

export interface World {
  water: Water;
  random: Random;
  time: number;
  phase: Phase;
  /** Seconds in this phase. */
  phaseTime: number;
  angler: Angler;
  skiff: Skiff;
  lure: Lure;
  shoal: Fish[];
  /** What decides which fish come next. */
  stock: { lastId: number; sinceArrival: number; sinceNovelty: number; repeats: number };
  fight: Fight | null;
  midnight: Midnight | null;
  /** The fish in her hands, while the phase is `landed`. */
  landed: Catch | null;
  lastLoss: LossCause | null;
  outing: Outing;
  buttonWasDown: boolean;
  wasSteering: boolean;
  /** Those of the latest step. */
  events: GameEvent[];
}

export type Command =
  | { kind: 'context' | 'keep' | 'release' | 'letGo' | 'follow' | 'followToAltar' | 'cut' | 'bell' }
  | { kind: 'goTo'; x: number; z: number };

export interface Input {
  /** The way to travel, in the world, no longer than 1. */
  steer: Point;
  button: boolean;
  command: Command | null;
}

/** What she brings to the water. The rules read it and never change it. */
export interface Kit {
  rod: RodStats;
  caughtSpecies: ReadonlySet<string>;
  catches: number;
  /** The tiers whose altars she has woken. */
  altars: ReadonlySet<number>;
  /** With no moving picture to show it in, a climb is a single step. */
  skipsClimbs?: boolean;
  /** Strikes and works the reel for her, so that every bite is landed. */
  assist?: boolean;
}

/** Getting in or out of the skiff, or on an altar's stack. */
export const hasHandsFull = ({ stance }: Angler): boolean => stance === 'mantling' || stance === 'climbing';

export function enterPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseTime = 0;
}
