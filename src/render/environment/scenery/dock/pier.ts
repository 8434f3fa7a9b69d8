import type { Random } from '@/maths/random';
import { bedDepthAt } from '@/waters/column';
import type { Water } from '@/waters/types';
import type { SceneryBuilder } from '../shapes/sheets';
import { rope, winding } from '../shapes/rope';
import { beam, point } from '../shapes/sweep';
import { addPost, TARRED } from './timbers';

const BAY = 2.1;
const PILE_RADIUS = 0.08;
/** No water is clear enough to show a pile below this. */
const DEEPEST_PILE = 5;

/** The piles, stringers and braces under a pier's deck. */
export function addPier(builder: SceneryBuilder, random: Random, water: Water): void {
  const { dock } = water;
  const { width, fromZ, toZ, deckHeight } = dock;
  const edges = [dock.x - width / 2, dock.x + width / 2];
  for (const x of [edges[0] + 0.12, edges[1] - 0.12]) {
    const path = [fromZ + 0.03, toZ].map((z) => point(x, deckHeight - 0.115, z));
    beam(builder, TARRED, { path, width: 0.08, thickness: 0.13 });
  }
  for (let z = fromZ + 0.15; z < toZ - 0.5; z += BAY) {
    const bearer = edges.map((x) => point(x, deckHeight - 0.23, z + PILE_RADIUS));
    beam(builder, TARRED, { path: bearer, width: 0.06, thickness: 0.11 });
    for (const x of edges) {
      const foot = -Math.min(bedDepthAt(water, x, z) + 0.2, DEEPEST_PILE);
      const top = deckHeight + random.between(0.2, 0.38);
      addPost(builder, random, { x, z, foot, top, radius: PILE_RADIUS });
      if (random.chance(0.4)) rope(builder, winding(point(x, deckHeight + 0.05, z), 3, [0.092, 0.09]));
    }
  }
}
