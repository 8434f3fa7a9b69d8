import { clamp } from '@/maths/scalar';
import { type Ellipsoid, seabedY, SURFACE_Y } from '../space';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** The room that a fish takes up, whichever way it faces. */
export interface Extent {
  radius: number;
  halfHeight: number;
}

/** Above the pebbles. */
const OFF_THE_SAND = 0.3;

export const lowestFor = ({ halfHeight }: Extent, x: number, z: number): number =>
  seabedY(x, z) + OFF_THE_SAND + halfHeight;

const highestFor = ({ halfHeight }: Extent): number => SURFACE_Y - halfHeight;

/** Raises or lowers a place until the fish is under the surface, and `margin` above its lowest. */
export function keepInWater(extent: Extent, place: Point, margin: number): void {
  place.y = clamp(place.y, lowestFor(extent, place.x, place.z) + margin, highestFor(extent));
}

/** A fish that pitches reaches this far past its own ellipsoid. */
const OVERHANG = 1.1;

/** The square of one radius of an ellipsoid that holds a stone's, swept by a fish's. After Kurzhanski and Vályi 1997. */
const sweptSquared = (stone: number, extent: number, ratio: number): number =>
  (1 + 1 / ratio) * stone * stone + (1 + ratio) * (OVERHANG * extent) ** 2;

/** Under 1 where the fish might touch the stone. */
export function gapTo(stone: Ellipsoid, { radius, halfHeight }: Extent, { x, y, z }: Point): number {
  const ratio = stone.halfDepth / radius;
  return (
    (x - stone.x) ** 2 / sweptSquared(stone.halfWidth, radius, ratio) +
    (y - stone.y) ** 2 / sweptSquared(stone.halfHeight, halfHeight, ratio) +
    (z - stone.z) ** 2 / sweptSquared(stone.halfDepth, radius, ratio)
  );
}

/** A cheap test that spares most of the calls to `gapTo`, which is over 2 wherever this holds. */
export const isFarFrom = (stone: Ellipsoid, { radius }: Extent, { z }: Point): boolean =>
  Math.abs(z - stone.z) > 1.6 * (stone.halfDepth + radius);

export function isClear(stones: readonly Ellipsoid[], extent: Extent, place: Point): boolean {
  const { x, y, z } = place;
  if (z > -extent.radius || y < lowestFor(extent, x, z) || y > highestFor(extent)) return false;
  return stones.every((stone) => isFarFrom(stone, extent, place) || gapTo(stone, extent, place) >= 1);
}
