import { standing } from './obstacles';
import type { Obstacle } from './types';

/** Where one deer drinks: its bearing and metres from the middle of the point, and the way that it faces. */
export type Stand = readonly [bearing: number, metres: number, heading: number];

/** A point of land where deer drink, and an arm running back from it on either hand to a thicket. */
export interface DeerBank {
  islets: readonly [point: Obstacle, arm: Obstacle, arm: Obstacle];
  stands: readonly Stand[];
}

/** The first stand of each bank is the stag's. */
export const isStag = (stand: number): boolean => stand === 0;

const ISLET = { radius: 4.2, height: 0.45 };
export const THICKET_RADIUS = 2.3;

const isletAt = (x: number, z: number): Obstacle =>
  standing('islet', [[x, z, ISLET.radius, ISLET.height]])[0];

/** By tier. An islet's stones follow from its exact place, and at these places none lies in a deer's way. */
export const DEER_BANKS: Record<number, DeerBank | undefined> & Record<1 | 3, DeerBank> = {
  1: {
    islets: [isletAt(-10.89, -19.44), isletAt(-18.29, -17.81), isletAt(-15.8, -25.31)],
    stands: [
      [1.35, 3.3, 1.4],
      [2.3, 3.3, 1.85],
      [2.95, 3.7, 2.35],
      [3.6, 3.65, 4.1],
    ],
  },
  3: {
    islets: [isletAt(-14.51, -23.17), isletAt(-21.9, -21.8), isletAt(-18.61, -29.3)],
    stands: [
      [1.6, 3.6, 1.45],
      [2.35, 3.4, 1.9],
      [3.1, 3.35, 3.6],
    ],
  },
};
