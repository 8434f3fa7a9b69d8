import type { Side } from '../fight/types';
import type { Fish } from '../fish/types';

/**
 * A shadow passes under the skiff and rises. It is `waiting` for a cast, then `hooked` for three rounds. Between them it is
 * `sounding`, and the angler holds on, or cuts free and faces its `guardians`.
 */
export type MidnightStage =
  'shadow' | 'rising' | 'waiting' | 'hooked' | 'sounding' | 'guardians' | 'landed' | 'leaving';

/**
 * What is going on while it is on the line. The rounds are `tow`, `dark` and `waterline`, and the soundings `down` and `up`.
 * A `plunge` is the quick way to the bottom, for a line that has been cut or lost.
 */
export type Act = 'tow' | 'down' | 'plunge' | 'dark' | 'up' | 'waterline';

/** A rock in the tow's channel, or a ledge in the chasm. Two at the same place make a gate. */
export interface Hazard {
  /** Unique within its act. */
  readonly id: number;
  /** Metres along the track. */
  readonly at: number;
  /** The span across that it blocks. One that ends at -1 or 1 is joined to that wall. */
  readonly from: number;
  readonly to: number;
  fate: 'ahead' | 'cleared' | 'struck';
}

/** In the dark its lights go `out`, its two eyes are `kindled` to one side, and a lean that way has it `found`. */
export interface Lights {
  phase: 'out' | 'kindled' | 'found';
  /** Seconds in this phase. */
  time: number;
  side: Side;
  /** The lone lamp on its tail shows on the other side. */
  hasDecoy: boolean;
  /** How far a lean has got: 1 finds it, and -1 is a blunder into its tail. It stands until its eyes next open. */
  sought: number;
}

/** Its back, coming up under one side of the skiff. */
export interface Heave {
  side: Side;
  /** Seconds since it began to lift. It is negative while the water only boils. */
  time: number;
  seconds: number;
  force: number;
}

/** What a view blends between steps. Across the screen, -1 is the left and 1 the right. */
export interface Motion {
  /** Metres run in this act. */
  along: number;
  /** The skiff in the tow, or the line in a sounding. */
  across: number;
  /** The Leviathan. */
  swing: number;
  /** Which water's depths it is in: 0 at the surface, 1 at the foot of the first, and 8 at the bottom of the last. */
  passing: number;
  /** At 1 the skiff's right gunwale is under, and at -1 her left. */
  heel: number;
}

/** One act. The skiff never leaves the place where she struck: the act has a track of its own, with nothing of the water's in it. */
export interface Bout extends Motion {
  readonly act: Act;
  /** Seconds in this act. */
  time: number;
  /** Of plain pumping, to tire it while she does what the act asks. */
  readonly seconds: number;
  was: Motion;
  /** The way that she is leaning, and the way that she should. */
  lean: Side | 0;
  wanted: Side | 0;
  /** Metres along, and units across, a second. */
  speed: number;
  drift: number;
  /** In the order that they come. */
  hazards: Hazard[];
  /** When the next is due: metres along for a hazard, and seconds for a heave or for its lights to go out. */
  due: number;
  lights: Lights | null;
  heave: Heave | null;
  /** Rocks struck, walls scraped, blunders and swampings in this act, and seconds since the last. */
  blows: number;
  sinceBlow: number;
}

/** An act has `begun`, a danger is `told`, she has `met` it well, or it has dealt her a `blow`. */
export type BoutNews = 'begun' | 'told' | 'met' | 'blow';

/** What the Bell brings. None of it is saved. */
export interface MidnightState {
  stage: MidnightStage;
  /** Seconds in this stage. */
  time: number;
  /** From 1 to 3: the round that is being fought, or comes next. */
  round: number;
  /** A sounding has been neither ridden out nor cut, so a new cast takes it up again. */
  owesSounding: boolean;
  /** Set while it is on the line. */
  bout: Bout | null;
  /** The Leviathan itself. */
  readonly fish: Fish;
  /** Those of the shoal that it has called, and she has yet to land. */
  guardians: Fish[];
}
