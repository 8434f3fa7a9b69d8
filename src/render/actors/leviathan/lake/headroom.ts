import { distance } from '@/game/space/body';
import { SKIFF } from '@/waters/measures';
import type { Point } from '@/waters/types';

/** Metres, for one of the usual length: its backbone keeps this far under the hull, or this far to the side of it. */
const BERTH = { under: 3.9, aside: 1.8 };
/** Metres that it may rise for each metre farther off. */
const STEEPNESS = 3.2;
/** More than it ever rears. */
const FREE_AIR = 14;

/** The highest that its backbone may be at a place, for crown and sail to clear the skiff. `leave` waives that, from 0 to 1. */
export function ceilingAt(skiff: Point, place: Point, size: number, leave: number): number {
  const gap = Math.max(distance(skiff, place) - SKIFF.bow - BERTH.aside * size, 0);
  return STEEPNESS * gap - BERTH.under * size + FREE_AIR * leave;
}
