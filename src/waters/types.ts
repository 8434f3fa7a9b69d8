import type { WaterId } from '@/catalogue/tiers';
import type { Column } from './column';

/** Metres. Y is up, still water is at y = 0, and a heading h faces (sin h, -cos h) in (x, z). */
export interface Point {
  x: number;
  z: number;
}

export interface Pose extends Point {
  heading: number;
}

/** A named place where fish gather, `LIE_RADIUS` about its centre. */
export interface Lie extends Point {
  /** Unique across the game. Species name their homes by it. */
  id: string;
  /** It reads well alone, and after "the". */
  name: string;
}

export interface Wave {
  /** The direction of travel, as a heading. */
  heading: number;
  wavelength: number;
  amplitude: number;
}

/** What an obstacle looks like. */
export type Form =
  | 'boulder'
  | 'islet'
  | 'deadTree'
  | 'stack'
  | 'archPier'
  | 'column'
  | 'coralRock'
  | 'buoy'
  | 'spire'
  | 'monolith'
  | 'altar';

/** Something solid at the surface, as a circle. The skiff, the wader and the lure all keep out of it. */
export interface Obstacle extends Point {
  kind: 'rock' | 'trunk' | 'pillar';
  form: Form;
  radius: number;
  /** Above still water. */
  height: number;
}

/** A rock stack with a flat top, `height` above the water, which she can climb by one marked face. */
export interface Altar extends Obstacle {
  /** The heading from its centre out through the marked face. */
  face: number;
}

/** Where one deer drinks: its bearing and metres from the middle of the point, and the way that it faces. */
export type Stand = readonly [bearing: number, metres: number, heading: number];

/** A point of land where deer drink, and an arm running back from it on either hand to a thicket. */
export interface DeerBank {
  islets: readonly [point: Obstacle, arm: Obstacle, arm: Obstacle];
  stands: readonly Stand[];
}

/** Runs along z, from its seaward end at `fromZ` to `toZ`. */
export interface Dock {
  kind: 'pier' | 'raft';
  x: number;
  fromZ: number;
  toZ: number;
  width: number;
  deckHeight: number;
  lanterns: readonly [Point, Point];
}

/** One water, as the rules, the chart and the 3D scene all read it. */
export interface Water {
  id: WaterId;
  tier: number;
  waves: readonly Wave[];
  column: Column;
  /** She starts within a tap of the first. */
  lies: readonly Lie[];
  /** True metres of water over the bed: inside the bounds, always positive and never past the tier's depth. */
  depthAt(x: number, z: number): number;
  /** Writes the surface current, in metres a second, into `out`. */
  currentAt(x: number, z: number, out: Point): Point;
  obstacles: readonly Obstacle[];
  /** It is among the obstacles too. */
  altar?: Altar;
  /** Its islets are among the obstacles too. */
  deerBank?: DeerBank;
  dock: Dock;
  /** Where the skiff lies when an outing starts. */
  mooring: Pose;
  /** Where she starts on foot. Without one she starts aboard. */
  wadingStart?: Pose;
}
