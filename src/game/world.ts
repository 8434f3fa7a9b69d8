import type { RodStats } from '@/catalogue/rods';
import type { Move, Species } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import type { Lie, Point, Water } from '@/waters/types';
import type { Touch } from './altars/types';
import type { Angler, Skiff } from './angler/types';
import type { Herd } from './deer/herd';
import type { Catch, Fight, LossCause, Mistake, Side } from './fight/types';
import type { SpeciesMark } from './fish/marks';
import type { Fish, Holding, Submerged } from './fish/types';
import type { BoutNews, MidnightStage } from './leviathan/types';
import type { Line, Plane, Refusal } from './line/types';
import type { Outing } from './night/outing';
import type { Night, Omen } from './night/types';

export interface World {
  water: Water;
  random: Random;
  time: number;
  angler: Angler;
  skiff: Skiff;
  line: Line;
  /** The aim ring while the line is in, the lure from the cast onward, and then the place where the fish came out. */
  lure: Submerged;
  /** That of the latest cast. */
  plane: Plane;
  /** The way that the angler faced for it. */
  castHeading: number;
  /** One for each of the water's lies, and last, one for open water. */
  holdings: Holding[];
  /** The lie that the angler is at, and its fish, which alone are swimming. */
  lie: Lie | null;
  shoal: Fish[];
  /** What decides which fish come next. */
  stock: {
    lastId: number;
    sinceArrival: number;
    sinceTurnover: number;
    sinceNovelty: number;
    repeats: number;
  };
  /** The species that the player has set out after. While she lacks it or its marks, it comes before any other. */
  quarry: Species | null;
  encounter: Encounter | null;
  /** Null in a water with no deer. */
  herd: Herd | null;
  /** Stays set until the next landing. */
  lastLoss: LossCause | null;
  outing: Outing;
  night: Night;
  buttonWasDown: boolean;
  wasSteering: boolean;
  /** Those of the latest step. */
  events: GameEvent[];
}

/**
 * Something that takes the water over and supplies rules of its own. The ordinary rules know it only by this.
 * While one lasts the angler cannot rest, climb or follow the Wisp, and a loss costs no sanity.
 */
export interface Encounter {
  /** Its own fish, which is never in the shoal. */
  readonly fish: Fish;
  /** The angler only watches. */
  readonly isCutscene: boolean;
  /** Metres. */
  readonly shortestCast: number;
  /** A bite is as patient as one in this water. */
  readonly biteTier: number;
  /** The lure stays on the surface. */
  readonly floatsLure: boolean;
  /** The one fish that will take a cast there. */
  suitorFor(lure: Point): Fish;
  /** Whether a fish of the shoal is its own. Such a fish stays, and swims by `steer`. */
  holds(fish: Fish): boolean;
  steer(world: World, fish: Fish): void;
  /** Sets the terms of a fight that has just begun, and its first rest. */
  beginFight(world: World, fight: Fight): void;
  /** Moves its own fish on the line, given the way that the angler leans, or null to lean for her. Returns any mistake of its own kind. */
  moveHooked(world: World, fight: Fight, lean: Side | 0 | null): Mistake | null;
  /** Says whether the fight goes on, though the fish is spent. */
  outlasts(world: World, fight: Fight): boolean;
  /** Says whether it has dealt with a cut of the line, which is otherwise a loss. */
  takesCut(world: World): boolean;
  noteLanding(world: World, fish: Fish): void;
  step(world: World): void;
}

/** While an encounter comes or goes, the angler only watches. */
export const isInCutscene = ({ encounter }: World): boolean => encounter?.isCutscene ?? false;

/** What a step reports to the views and the save. */
export type GameEvent =
  | { kind: 'splash' | 'bite' | 'hooked' | 'breach'; x: number; z: number }
  | { kind: 'cast' | 'twitch' | 'thrash' | 'spared' | 'arrived' | 'summit' }
  | { kind: 'midnight'; stage: MidnightStage }
  | { kind: 'bout'; news: BoutNews; side: Side | 0 }
  | { kind: 'touched'; touch: Touch; tier: number }
  | { kind: 'noticed' | 'nip'; fish: Fish }
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'tell'; move: Move }
  | { kind: 'turned'; fromCover: boolean }
  | { kind: 'landed'; fish: Catch }
  | { kind: 'released'; fish: Catch }
  | { kind: 'lost'; cause: LossCause }
  | { kind: 'omen'; omen: Omen }
  | { kind: 'striking' | 'foiled' }
  | { kind: 'rested'; outing: Outing };

/** A command that needs nothing but its name. */
export type PlainCommand =
  'context' | 'keep' | 'release' | 'letGo' | 'follow' | 'followToAltar' | 'cut' | 'bell';

export type Command =
  | { kind: PlainCommand }
  | { kind: 'touch' | 'seek'; species: string }
  | { kind: 'goTo'; x: number; z: number };

export interface Input {
  /** The way to travel, in the world, no longer than 1. */
  steer: Point;
  /** With a line out, the direction: from -1 for the screen's left to 1 for its right. */
  side: number;
  button: boolean;
  command: Command | null;
  /** Ends a climb that is under way, for a player who has no moving picture to watch it in. */
  skipsClimb?: boolean;
}

/** What the angler brings to the water. The rules read it and never change it. */
export interface Kit {
  rod: RodStats;
  caughtSpecies: ReadonlySet<string>;
  /** By species, the marks that she lacks in each water that she has completed. */
  soughtMarks?: ReadonlyMap<string, readonly SpeciesMark[]>;
  catches: number;
  /** The tiers whose altars she has woken. */
  altars: ReadonlySet<number>;
  /** Steers, tempts, strikes and works the reel for her, so that every bite is landed. */
  assist?: boolean;
  /** A long press starts or stops the winding, and nothing needs holding. */
  toggles?: boolean;
}
