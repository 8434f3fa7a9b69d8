import { TIERS } from '@/catalogue/tiers';
import { waterOf } from '@/waters';
import { BOUNDS } from '@/waters/measures';

export const WATERS = TIERS.map(({ number }) => waterOf(number));
const METRES = Array.from({ length: 2 * BOUNDS + 1 }, (_, index) => index - BOUNDS);
export const GRID = METRES.flatMap((x) => METRES.map((z) => ({ x, z })));

export const distance = (one, other) => Math.hypot(one.x - other.x, one.z - other.z);

export function clearance({ obstacles, dock }, point) {
  const beside = Math.max(Math.abs(point.x - dock.x) - dock.width / 2, 0);
  const beyond = Math.max(dock.fromZ - point.z, point.z - dock.toZ, 0);
  return Math.min(
    Math.hypot(beside, beyond),
    ...obstacles.map((each) => distance(each, point) - each.radius),
  );
}
