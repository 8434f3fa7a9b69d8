// Where reeds and lilies grow in the Reed Shallows. What is built above the surface and what is built below both follow it.
import { Random } from '@/maths/random';
import { offMoonPath } from '@/waters/obstacles';
import type { Patch } from '@/waters/relief';
import type { Point, Water } from '@/waters/types';
import { isApart, scatter } from './scatter';

/** Placed by hand to frame the start, and clear of the skiff and the first cast. */
export const NEAR_REEDS: Patch[] = [
  [-5.2, -2.2, 0.8],
  [-6.9, -4, 1],
  [-6, 1.6, 0.9],
  [-10.6, -2.6, 1.3],
  [3.4, -1.1, 0.2],
  [6.7, -3.4, 0.8],
  [7.1, -7, 0.9],
  [7.4, 1.2, 1.1],
];
export const NEAR_PADS: Patch[] = [
  [-4.7, -4.4, 1.5],
  [-4.4, 1.4, 1.2],
  [2.9, 1.4, 1],
  [-8.4, -7.4, 2],
  [8.6, -5, 1.6],
  [-1.5, 7, 2.2],
  [2.7, -3.6, 1.1],
  [2.9, -10.4, 1.7],
  [-3.2, -9.6, 1.5],
];
/** The Lily Pads, with a hole in the middle to cast into. */
export const LILY_RAFT: Patch[] = [
  [-22.6, -8.4, 2.4],
  [-18.2, -10.2, 2.2],
  [-15, -6.6, 2.3],
  [-17.6, -2.2, 2.2],
  [-22.4, -3.4, 2.2],
];
/** The Reed Edge: an arc round the north and east of the lie. */
export const REED_WALL = Array.from({ length: 9 }, (_, stand): Patch => {
  const [bearing, out] = [0.27 * stand - 0.35, 6 + 0.6 * (stand % 2)];
  return [16 + out * Math.sin(bearing), -20 - out * Math.cos(bearing), 1.2];
});
/** On the banks that rise out of the basin, where they are seen against the moon. */
const BANK_REEDS: Point[] = [
  { x: -18.8, z: -19 },
  { x: -21, z: -16.4 },
  { x: -26.6, z: -18 },
  { x: 22, z: -28.6 },
  { x: 26, z: -23.6 },
  { x: 28, z: -28 },
  { x: -12, z: -52 },
  { x: -40, z: -38 },
];
const BEDS = { count: 22, radius: 2.3, deepest: 1.05, apart: 7, clearOfStart: 12, within: 68 };
const RAFTS = { count: 18, radius: 2.3, deepest: 2.4, clearOfStart: 11, within: 55 };

export function farReedsOf({ depthAt }: Water): Patch[] {
  const beds = scatter(
    new Random(8),
    [0, 0, BEDS.within],
    BEDS.count,
    (x, z, others) =>
      depthAt(x, z) < BEDS.deepest &&
      Math.hypot(x, z) > BEDS.clearOfStart &&
      offMoonPath(x, z) &&
      isApart(x, z, others, BEDS.apart),
  );
  return [...BANK_REEDS, ...beds].map(({ x, z }) => [x, z, BEDS.radius]);
}

export function farPadsOf({ depthAt }: Water): Patch[] {
  const suits = (x: number, z: number): boolean =>
    depthAt(x, z) < RAFTS.deepest && Math.hypot(x, z) > RAFTS.clearOfStart;
  return scatter(new Random(9), [0, 0, RAFTS.within], RAFTS.count, suits).map(({ x, z }) => [
    x,
    z,
    RAFTS.radius,
  ]);
}
