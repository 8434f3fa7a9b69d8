import { Vector3 } from 'three';
import { clamp, lerp, TAU } from '@/maths/scalar';

/** As in glsl/held.vert.glsl. */
const SPANS = 16;
/** Radians. Nothing hangs more steeply. */
const STEEPEST = 1.15;

/** How limp a fish is. Each end turns down by so many radians for a whole length of overhang, and the belly dips at `belly`. */
export interface Sag {
  head: number;
  tail: number;
  belly: number;
}

export const STIFF: Sag = { head: 0, tail: 0, belly: 0 };

/** The curve in which a fish hangs over the hands that bear it. It keeps its length. */
export class Drape {
  /** Evenly along it: how far along and how high the curve is there, and its slope in radians. */
  readonly knots = Array.from({ length: SPANS + 1 }, () => new Vector3());

  constructor(
    readonly length: number,
    /** Its own axis that bends: along a fish, or across a ray. */
    readonly axis: 'z' | 'x',
    /** The stretch of that axis past which its ends hang. */
    readonly grip: readonly [from: number, to: number],
    private readonly sag = STIFF,
    /** The stretch that her hands keep from swimming. */
    readonly still = grip,
  ) {
    this.hang(1);
  }

  /** At a `share` of 0 it is straight. A `kick` of 1 lifts the tail level, and moves nothing that she holds. */
  hang(share: number, kick = 0): void {
    const { knots, length } = this;
    const step = length / SPANS;
    const slopeAt = (index: number): number => share * this.slopeAt((index - SPANS / 2) * step, kick);
    knots[SPANS / 2].set(0, 0, slopeAt(SPANS / 2));
    for (const way of [1, -1]) {
      for (let index = SPANS / 2 + way; index >= 0 && index <= SPANS; index += way) {
        const { x, y, z } = knots[index - way];
        const slope = slopeAt(index);
        const mean = (z + slope) / 2;
        knots[index].set(x + way * step * Math.cos(mean), y + way * step * Math.sin(mean), slope);
      }
    }
  }

  /** Moves a point of the straight fish onto the curve. */
  bend(point: Vector3): Vector3 {
    const { knots, axis } = this;
    const step = this.length / SPANS;
    const spans = point[axis] / step + SPANS / 2;
    const index = clamp(Math.floor(spans), 0, SPANS - 1);
    const { x, y, z } = knots[index];
    const slope = lerp(z, knots[index + 1].z, clamp(spans - index));
    const [past, mean] = [(spans - index) * step, (z + slope) / 2];
    point[axis] = x + past * Math.cos(mean) - point.y * Math.sin(slope);
    point.y = y + past * Math.sin(mean) + point.y * Math.cos(slope);
    return point;
  }

  private slopeAt(along: number, kick: number): number {
    const { sag, length } = this;
    const [from, to] = this.grip;
    if (along < from) return Math.min((sag.head * (from - along)) / length, STEEPEST);
    if (along > to) return -Math.min((sag.tail * (along - to)) / length, STEEPEST) * (1 - kick);
    return -sag.belly * Math.sin((TAU * (along - from)) / (to - from));
  }
}
