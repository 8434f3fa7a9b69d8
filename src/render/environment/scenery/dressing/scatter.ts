import type { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import type { Patch } from '@/waters/relief';
import type { Point } from '@/waters/types';

const TRIES_EACH = 25;

/** Up to `count` points of a patch at which `suits` holds. */
export function scatter(
  random: Random,
  [centreX, centreZ, radius]: Patch,
  count: number,
  suits: (x: number, z: number, chosen: readonly Point[]) => boolean = () => true,
): Point[] {
  const chosen: Point[] = [];
  for (let tries = count * TRIES_EACH; chosen.length < count && tries > 0; tries--) {
    const [bearing, out] = [random.between(0, TAU), radius * Math.sqrt(random.next())];
    const [x, z] = [centreX + out * Math.sin(bearing), centreZ + out * Math.cos(bearing)];
    if (suits(x, z, chosen)) chosen.push({ x, z });
  }
  return chosen;
}

export const isApart = (x: number, z: number, others: readonly Point[], gap: number): boolean =>
  others.every((other) => (other.x - x) ** 2 + (other.z - z) ** 2 > gap * gap);
