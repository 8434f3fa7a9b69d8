import { type Bulk, seabedY, SURFACE_Y } from '../space';

/** The room that a fish takes up, whichever way it faces. */
export interface Berth {
  radius: number;
  halfHeight: number;
}

/** Above the pebbles. */
const OFF_THE_SAND = 0.3;

export const lowestFor = ({ halfHeight }: Berth, x: number, z: number): number =>
  seabedY(x, z) + OFF_THE_SAND + halfHeight;

export const highestFor = ({ halfHeight }: Berth): number => SURFACE_Y - halfHeight;

/** Under 1 where the berth would touch the stone. It is the square of a distance, in the stone's own radii. */
export function gapTo(stone: Bulk, { radius, halfHeight }: Berth, x: number, y: number, z: number): number {
  const across = (x - stone.x) / (stone.halfWidth + radius);
  const up = (y - stone.y) / (stone.halfHeight + halfHeight);
  const along = (z - stone.z) / (stone.halfDepth + radius);
  return across * across + up * up + along * along;
}

export function isClear(stones: readonly Bulk[], berth: Berth, x: number, y: number, z: number): boolean {
  if (z > -berth.radius || y < lowestFor(berth, x, z) || y > highestFor(berth)) return false;
  for (const stone of stones) if (gapTo(stone, berth, x, y, z) < 1) return false;
  return true;
}
