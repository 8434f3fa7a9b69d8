import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { bedDepthAt } from '@/waters/column';
import type { Patch } from '@/waters/relief';
import type { Site } from '../Site';
import { createCorals } from './corals';
import { isApart, scatter } from './scatter';
import { addCopy } from '../shapes/sheets';

/** Rose is left out, since it marks a cursed fish. */
export const CORAL_TINTS: readonly Rgb[] = [
  [1, 0.28, 0.04],
  [0.62, 0.25, 1],
  [0.1, 0.9, 0.8],
  [1, 0.62, 0.08],
  [0.25, 0.45, 1],
];
/** Gardens crowd the start and the lip of the wall, and thin out over the rest of the shelf. */
const GARDENS: readonly { patch: Patch; count: number; depths: readonly [number, number] }[] = [
  { patch: [0, -2, 15], count: 28, depths: [0, 3.2] },
  { patch: [0, -12, 52], count: 22, depths: [1.9, 4] },
  { patch: [0, 5, 58], count: 52, depths: [0, 2] },
];
const GARDEN = { corals: 13, radius: 1.7, apart: 4.2 };
/** Metres of water left over the tallest coral, for the skiff to pass. */
const CLEARANCE = 0.3;

/** Gardens of glowing coral on the shelf. */
export function addReef(site: Site): void {
  const { depthAt } = site.water;
  const random = new Random(52);
  const corals = createCorals(random);
  for (const { patch, count, depths } of GARDENS) {
    const gardens = scatter(new Random(count), patch, count, (x, z, others) => {
      const depth = depthAt(x, z);
      return depth > depths[0] && depth < depths[1] && isApart(x, z, others, GARDEN.apart);
    });
    for (const garden of gardens) {
      const tints = [random.pick(CORAL_TINTS), random.pick(CORAL_TINTS)];
      const bed: Patch = [garden.x, garden.z, (GARDEN.radius * site.segments(100)) / 100];
      for (const { x, z } of scatter(random, bed, site.count(GARDEN.corals), (x, z) => depthAt(x, z) < 5)) {
        const depth = bedDepthAt(site.water, x, z);
        const scale = Math.min(random.between(0.65, 1.25), depth - CLEARANCE);
        const placing = { x, y: -depth, z, scale, turn: random.between(0, TAU), tint: random.pick(tints) };
        addCopy(site.builders.leaves, random.pick(corals), placing);
      }
    }
  }
}
