import type { Habit } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { EYE, SURFACE_Y } from '../space';
import type { Point } from './clearance';

interface SwimStyle {
  /** The band of water that it keeps to. */
  heights: readonly [low: number, high: number];
  /** Units a second, for a fish one unit long. */
  pace: number;
  /** How much of that pace comes and goes. */
  surge: number;
  /** The share of the window's width that it patrols. */
  range: number;
}

const SWIM_STYLES: Record<Habit, SwimStyle> = {
  shoal: { heights: [4, 11], pace: 0.85, surge: 0.25, range: 0.8 },
  cruise: { heights: [3.8, 11], pace: 0.7, surge: 0.12, range: 1 },
  hover: { heights: [3, 10], pace: 0.34, surge: 0.6, range: 0.5 },
  bottom: { heights: [0, 0], pace: 0.36, surge: 0.55, range: 0.62 },
  surface: { heights: [10.4, 12.6], pace: 0.6, surge: 0.3, range: 0.7 },
};
/** In a crowd, small fish that hover keep low and to the sides, by the rocks, and leave the open water to the giants. */
const SHELTERING: SwimStyle = { ...SWIM_STYLES.hover, heights: [1.8, 6], range: 0.25 };
/** A great shoal wheels on the spot. Its ring is this much wider than it is deep. */
const WHEELING = { ...SWIM_STYLES.shoal, heights: [9.5, 10.5], pace: 1.25, oval: 1.25 } as const;

/** Steps that spread any number of routes evenly, the first through the middle. After Roberts 2018. */
const SPACING = { height: 0.618, across: 0.7549, depth: 0.5698 };
/** The longest fish start side-on and apart, and the first of them in the middle. */
const OPENING_ANGLES = [-0.1, -0.75, 0.7, 2.5, -2.5];
const OPEN_HALF_WIDTH = 13;
/** Units left under the surface, for a tall fin. */
const HEADROOM = { least: 1.4, perLength: 0.5, most: 2.6 };
/** A few fish keep this far to the right, since she is large beside them. */
const CLEAR_OF_HER = 1.2;
const SHORTEST_PATROL = 1.6;
/** How much farther from the glass than it need be each kind of fish keeps, in a full tank. */
const LANES = { small: [0, 2.5], large: [4, 19], spare: [9, 22], foremost: [0, 2] } as const;
/** So many of the longest fish pass close by, whatever their size. */
const FOREMOST = OPENING_ANGLES.length;

export interface SwimGroup {
  habit: Habit;
  /** Of its longest member. */
  length: number;
  /** How far its members stray from the route. */
  radius: number;
  /** From 0, for a fish that counts as small in this tank, to 1. */
  bulk: number;
  isSpare?: boolean;
  /** The side on which it wheels, -1 or 1, if it does. */
  wheels?: number;
}

/** A long, flat loop that a fish or a shoal follows for ever, so that it mostly shows its flank and never leaves the view. */
export class Route {
  angle = 0;
  speed = 0;
  readonly pace: number;
  readonly radiusX: number;
  readonly radiusZ: number;
  readonly direction: number;
  readonly middle: Point;
  private readonly surge: number;
  private readonly rise: number;
  private age = 0;

  /** Routes are numbered from the longest fish's. `fullness` runs from 0 with one fish in the tank to 1 with a crowd. */
  constructor(
    { habit, length, radius, bulk, isSpare, wheels }: SwimGroup,
    index: number,
    fullness: number,
    spread: number,
    random: Random,
  ) {
    const shelters = habit === 'hover' && bulk < 0.4 && fullness > 0.5;
    const { heights, pace, surge, range } = wheels ? WHEELING : shelters ? SHELTERING : SWIM_STYLES[habit];
    const share = (step: number): number => (0.5 + index * step) % 1;
    const within = ([least, most]: readonly [number, number]): number =>
      lerp(least, most, share(SPACING.depth));
    const farLane = within(LANES[isSpare ? 'spare' : index < FOREMOST ? 'foremost' : 'large']);
    const lane = lerp(within(LANES.small), farLane, bulk) * Math.sqrt(fullness);
    this.radiusZ = wheels ? radius : 0.6 + 0.12 * length + 0.4 * radius;
    const z = -(0.5 + length / 2 + radius / 2 + lane + this.radiusZ);
    const inView = OPEN_HALF_WIDTH * spread * lerp(0.55, 1, fullness) * (1 - z / EYE.distance);
    const room = Math.max(inView - 0.3 * length - 0.6 * radius, this.radiusZ);
    const patrol = room * lerp(1, range * random.between(0.6, 1), Math.sqrt(fullness));
    this.radiusX = wheels ? WHEELING.oval * radius : Math.max(patrol, this.radiusZ, SHORTEST_PATROL);
    const height = lerp(heights[0], heights[1], share(SPACING.height));
    // A far lane is raised by as much as perspective lowers it.
    const raised = height + (Math.max(height - EYE.height, 0) * lane) / EYE.distance;
    const y = Math.min(
      raised,
      SURFACE_Y - HEADROOM.least - Math.min(HEADROOM.perLength * length, HEADROOM.most),
    );
    const across = 2 * share(SPACING.across) - 1;
    const aside = wheels ? 0.9 * wheels : Math.sign(across) * Math.abs(across) ** 0.7;
    const x = Math.max(room - this.radiusX, 0) * aside + CLEAR_OF_HER * (1 - fullness);
    this.middle = { x, y, z };
    this.pace = pace * length ** 0.42 * random.between(0.85, 1.15);
    this.surge = surge;
    this.rise = habit === 'bottom' ? 0 : shelters ? 0.4 : 0.9;
    this.direction = index % 2 === 0 ? 1 : -1;
    const scatter = index < FOREMOST ? 0 : 1;
    this.angle = OPENING_ANGLES[index % OPENING_ANGLES.length] + random.between(-Math.PI, Math.PI) * scatter;
    this.age = index * 17;
  }

  advance(seconds: number): void {
    this.age += seconds;
    this.speed = this.pace * (1 + this.surge * Math.sin(this.age * 0.45));
    const stride = Math.hypot(this.radiusX * Math.cos(this.angle), this.radiusZ * Math.sin(this.angle));
    this.angle += (this.direction * this.speed * seconds) / stride;
  }

  /** Angle 0 is the middle of the leg nearest the glass. `out` scales the loop. */
  pointAt(angle: number, out: number, target: Point): void {
    target.x = this.middle.x + out * this.radiusX * Math.sin(angle);
    target.y = this.middle.y + this.rise * Math.sin(this.age * 0.11 + angle);
    target.z = this.middle.z + out * this.radiusZ * Math.cos(angle);
  }
}
