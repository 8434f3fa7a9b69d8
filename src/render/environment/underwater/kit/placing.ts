import type { Vector3 } from 'three';
import { GOLDEN_ANGLE, lerp } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import type { Plot } from './Plot';

export const isClearOfLies = (plot: Plot, { x, z }: Point, metres: number): boolean =>
  plot.water.lies.every((lie) => Math.hypot(lie.x - x, lie.z - z) > metres);

/** Points on the bed, spread evenly round a centre from `near` to `far`, so that no heading is left empty. */
export function ringAround(plot: Plot, { x, z }: Point, near: number, far: number, count: number): Vector3[] {
  return Array.from({ length: count }, (_, each) => {
    const [bearing, out] = [each * GOLDEN_ANGLE + x, lerp(near, far, each / count)];
    return plot.onBed(x + out * Math.sin(bearing), z + out * Math.cos(bearing));
  }).filter((at) => plot.isOpenWater(at.x, at.z, 0.5));
}

/** Moves a point on the bed up to some depth under `shallowest`, and at least `over` metres off the bed. */
export const liftedOff = (plot: Plot, at: Vector3, shallowest: number, over: number): Vector3 =>
  at.setY(plot.random.between(at.y + over, Math.max(-shallowest, at.y + over)));
