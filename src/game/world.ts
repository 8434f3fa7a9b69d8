import type { RodStats } from '@/catalogue/rods';
import type { Move, Species } from '@/catalogue/types';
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

/** The fish that she is following the Wisp to. It stays for her, and takes her next cast. */
export interface Pursuit {
  fish: Fish;
  arrived: boolean;
  /** She cannot wade there, so she goes by way of the skiff. */
  boarding: boolean;
  /** Seconds until she looks for the way again, and seconds spent backing off from a fish that is too near. */
  replanIn: number;
  backed: number;
}

export interface Angler extends Body {
  stance: 'wading' | 'mantling' | 'aboard';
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
export interface Lure extends Body {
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
}

export interface Fight {
  fish: Fish;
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
  /** The moves still to come before its species' list is dealt again, so that every one of them is seen. */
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
  /** The mistake that an early water has let pass. */
  spared: Mistake | null;
  /** The assist has had a hand in it. */
  assisted: boolean;
}

export type Mistake = 'overwound' | 'heldRun' | 'heldJump' | 'freedDive' | 'freedCharge';
export type LossCause = Mistake | 'noBite' | 'lateStrike' | 'neglected';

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

/** What a step reports to the views and the save. */
export type GameEvent =
  | { kind: 'splash' | 'bite' | 'hooked' | 'breach'; x: number; z: number }
  | { kind: 'cast' | 'spared' | 'arrived' }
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
  { kind: 'context' | 'keep' | 'release' | 'letGo' | 'follow' } | { kind: 'goTo'; x: number; z: number };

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
  /** Strikes and works the reel for her, so that every bite is landed. */
  assist?: boolean;
}

export function enterPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseTime = 0;
}
