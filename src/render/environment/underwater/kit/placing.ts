import type { Vector3 } from 'three';
import type { Point } from '@/waters/types';
import { fromNearestLie, ringRound } from './around';
import type { Plot } from './Plot';

export const isClearOfLies = (plot: Plot, at: Point, metres: number): boolean =>
  fromNearestLie(plot, at) > metres;

/** A ring of points on the bed, less those on which something already stands. */
export const openRing = (plot: Plot, centre: Point, near: number, far: number, count: number): Vector3[] =>
  ringRound(plot, centre, near, far, count).filter(({ x, z }) => plot.isOpenWater(x, z, 0.5));

/** Moves a point on the bed up to some depth under `shallowest`, and at least `over` metres off the bed. */
export const liftedOff = (plot: Plot, at: Vector3, shallowest: number, over: number): Vector3 =>
  at.setY(plot.random.between(at.y + over, Math.max(-shallowest, at.y + over)));
