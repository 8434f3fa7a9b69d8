import type { Habit } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import { lerp, smoothstep } from '@/maths/scalar';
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
  shoal: { heights: [3.4, 10], pace: 0.75, surge: 0.25, range: 0.8 },
  cruise: { heights: [3.2, 10], pace: 0.7, surge: 0.12, range: 1 },
  hover: { heights: [2.8, 8.6], pace: 0.34, surge: 0.6, range: 0.5 },
  bottom: { heights: [0, 0], pace: 0.36, surge: 0.55, range: 0.62 },
  surface: { heights: [9.2, 11.2], pace: 0.6, surge: 0.3, range: 0.7 },
};

/** Steps that spread any number of routes evenly, the first through the middle. After Roberts 2018. */
const SPACING = { height: 0.618, across: 0.7549, depth: 0.5698 };
/** The first three fish start side-on and apart: in the middle, to the left and to the right. */
const OPENING_ANGLES = [-0.3, -0.3, 2.1];
const OPEN_HALF_WIDTH = 11.4;
const DEEPEST_LANE = 19;
/** From this length a fish, or a shoal as bulky, keeps to the lane nearest the glass. */
const LARGE = 3.8;

export interface SwimGroup {
  habit: Habit;
  /** Of its longest member. */
  length: number;
  /** How far its members stray from the route. */
  radius: number;
  count: number;
}

/** A long, flat loop that a fish or a shoal follows for ever, so that it mostly shows its flank and never leaves the view. */
export class Route {
  angle = 0;
  speed = 0;
  readonly pace: number;
  readonly radiusX: number;
  readonly radiusZ: number;
  readonly direction: number;
  private readonly middle: Point;
  private readonly surge: number;
  private readonly rise: number;
  private age = 0;

  /** `fullness` runs from 0 with one fish in the tank to 1 with a crowd. */
  constructor(
    { habit, length, radius, count }: SwimGroup,
    index: number,
    fullness: number,
    spread: number,
    random: Random,
  ) {
    const { heights, pace, surge, range } = SWIM_STYLES[habit];
    const share = (step: number): number => (0.5 + index * step) % 1;
    const lane =
      DEEPEST_LANE *
      share(SPACING.depth) ** 0.9 *
      smoothstep(LARGE, 0.8, length * Math.cbrt(count)) *
      Math.sqrt(fullness);
    this.radiusZ = 0.6 + 0.15 * length + 0.4 * radius;
    const z = -(0.5 + length / 2 + radius / 2 + lane + this.radiusZ);
    const inView = OPEN_HALF_WIDTH * spread * lerp(0.78, 1, fullness) * (1 - z / EYE.distance);
    const room = Math.max(inView - 0.5 * length - 0.6 * radius, this.radiusZ);
    this.radiusX = Math.max(
      room * lerp(1, range * random.between(0.6, 1), Math.sqrt(fullness)),
      this.radiusZ,
    );
    const height = lerp(heights[0], heights[1], share(SPACING.height));
    // A far lane is raised by as much as perspective lowers it.
    const y = Math.min(height + (Math.max(height - EYE.height, 0) * lane) / EYE.distance, SURFACE_Y - 1.5);
    // The window is tallest on its right, and reaches farthest on its left.
    const x =
      (room - this.radiusX) * (2 * share(SPACING.across) - 1) +
      spread * lerp(-1.2, 2.2, smoothstep(5, 11, height));
    this.middle = { x, y, z };
    this.pace = pace * length ** 0.42 * random.between(0.85, 1.15);
    this.surge = surge;
    this.rise = habit === 'bottom' ? 0 : 0.9;
    this.direction = index % 2 === 0 ? 1 : -1;
    this.angle = OPENING_ANGLES[index % OPENING_ANGLES.length] + random.between(-Math.PI, Math.PI) * fullness;
    this.age = index * 17;
  }

  advance(seconds: number): void {
    this.age += seconds;
    this.speed = this.pace * (1 + this.surge * Math.sin(this.age * 0.45));
    const stride = Math.hypot(this.radiusX * Math.cos(this.angle), this.radiusZ * Math.sin(this.angle));
    this.angle += (this.direction * this.speed * seconds) / stride;
  }

  /** Angle 0 is the middle of the leg nearest the glass. */
  pointAt(angle: number, target: Point): void {
    target.x = this.middle.x + this.radiusX * Math.sin(angle);
    target.y = this.middle.y + this.rise * Math.sin(this.age * 0.11 + angle);
    target.z = this.middle.z + this.radiusZ * Math.cos(angle);
  }
}
