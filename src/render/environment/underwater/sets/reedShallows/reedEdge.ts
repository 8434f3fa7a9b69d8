import { REED_WALL } from '@/render/environment/scenery/dressing/reedPatches';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { strewCobbles } from '../../kit/cobbles';
import { addBlade, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addFry, plantMilfoil, plantPondweed, plantReeds, sowGrass } from './growth';

/** A palisade of stems, with stragglers before it and last year's straw leaning out of it. */
export function* dressReedEdge(plot: Plot, lie: Lie): Generator<void> {
  for (const [x, z, radius] of REED_WALL) {
    yield* plantReeds(plot, [x, z, radius], 95);
    yield* plantReeds(plot, [x, z, 3.2], 20);
    for (const from of plot.scatter({ x, z }, 2, 16)) {
      const toward = plot.jitter(1.6).setY(0.8);
      const path = wander(plot, { from, toward, length: plot.random.between(1.5, 3.6), steps: 3, kink: 0.2 });
      addBlade(plot.leaf, { colour: [0.36, 0.29, 0.12], figure: 0.4, sway: 0.04 }, { path, width: 0.03 });
    }
  }
  yield* plantReeds(plot, [lie.x - 6.5, lie.z - 3.5, 1.2], 70);
  yield* plantPondweed(plot, [lie.x - 5, lie.z + 3, 1.3]);
  yield* plantPondweed(plot, [lie.x + 2.5, lie.z + 5.5, 1.1]);
  yield* plantMilfoil(plot, [lie.x - 1.5, lie.z + 6.5, 1.5]);
  yield* sowGrass(plot, lie, 10, 380);
  yield* strewCobbles(plot, plot.scatter(lie, 7, 420), 0.06, 0.3);
  addFry(plot, point(lie.x + 1, -1.8, lie.z - 1), [3.4, 3.4], 260);
}
