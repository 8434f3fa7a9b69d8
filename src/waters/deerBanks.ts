import { standing } from './obstacles';
import type { Obstacle } from './types';

/** The first stand of each bank is the stag's. */
export const isStag = (stand: number): boolean => stand === 0;

const ISLET = { radius: 4.2, height: 0.45 };
export const THICKET_RADIUS = 2.3;

/** An islet's stones follow from its exact place, so choose one at which none lies in a deer's way. */
export const isletAt = (x: number, z: number): Obstacle =>
  standing('islet', [[x, z, ISLET.radius, ISLET.height]])[0];
