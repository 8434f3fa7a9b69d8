// The rift that opens at midnight. It is in the track's frame: x across the screen, y up from the surface, and z toward the eye.
import { TIERS } from '@/catalogue/tiers';
import { splineThrough } from '@/maths/curves';
import { fract, smoothstep } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';

/** Scene metres of wall to each water, and the share of the first over which a fall gathers speed. */
const WATER = { metres: 50, gathering: 0.18 };

/** Scene metres down, at a sounding's `passing`. */
export const fallAt = (passing: number): number =>
  WATER.metres * (passing - WATER.gathering * (1 - Math.exp(-passing / WATER.gathering)));

/** Scene depths: the bed that it opens in, the foot of its walls, and where the second round is fought. */
export const BED = 10;
export const FOOT = fallAt(TIERS.length);
export const LAIR = FOOT + 28;
/** Metres to each unit across. */
export const LANE = 4.5;
export const WALL = { near: 13, far: -32 };

/** Half its width along z. It is narrowest where the line runs, and hollow behind that, where the Leviathan swims. */
// prettier-ignore
const halfWidthAt = splineThrough([
  [WALL.far, 15], [-27, 7.5], [-22, 11], [-16, 15], [-9, 14], [-4, 7.2], [-1, 5.4], [2, 5.8], [7, 8], [WALL.near, 10.5],
]);
const BEDDING = 4.6;
/** Over its last metres the walls draw back into a roof. */
const FLARE = { from: FOOT - 26, metres: 34 };

/** Metres by which the rock stands back from its plan: least on a shelf, and most in a gully. It is never negative. */
export function reliefAt(side: number, y: number, z: number): number {
  const seed = 4 + 3 * side;
  const gully = noise(seed, 0.05 * y, 0.3 * z) + 0.55 * noise(seed + 1, 0.23 * y, 0.62 * z);
  const layer = fract(y / BEDDING + 0.8 * noise(seed + 2, 0.06 * y, 0.13 * z));
  return Math.max(2 + 1.5 * gully - 1.5 * layer * smoothstep(1, 0.75, layer), 0);
}

/** The x of a wall. `side` is -1 for the left one and 1 for the right. */
export function wallAt(side: number, y: number, z: number): number {
  const flare = FLARE.metres * Math.max((-y - FLARE.from) / (FOOT - FLARE.from), 0) ** 2.5;
  return side * (halfWidthAt(z) - 0.6 + reliefAt(side, y, z) + flare);
}
