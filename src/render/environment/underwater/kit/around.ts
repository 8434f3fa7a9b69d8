import type { Vector3 } from 'three';
import { GOLDEN_ANGLE, lerp, TAU } from '@/maths/scalar';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import type { Plot } from './Plot';

/** A level step along a bearing, which is 0 to the south and grows toward the east. */
export const outward = (bearing: number, metres = 1, rise = 0): Vector3 =>
  point(0, 0, 0).setFromCylindricalCoords(metres, bearing, rise);

export const apart = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.z - other.z);

export const fromNearestLie = (plot: Plot, at: Point): number =>
  Math.min(...plot.water.lies.map((lie) => apart(lie, at)));

/** Points on the bed, spread evenly round a place, so that every heading has its share. They are the same at every level. */
export function ringRound(plot: Plot, { x, z }: Point, near: number, far: number, count: number): Vector3[] {
  const first = plot.randomAt(x, z + near).between(0, TAU);
  return Array.from({ length: count }, (_, index) => {
    const off = outward(first + index * GOLDEN_ANGLE, lerp(near, far, index / count));
    return plot.onBed(x + off.x, z + off.z);
  });
}
