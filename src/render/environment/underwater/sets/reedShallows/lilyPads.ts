import { LILY_RAFT } from '@/render/environment/scenery/dressing/reedPatches';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { crusted } from '../../kit/forms';
import { addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addFry, plantLilies, plantMilfoil, sowGrass } from './growth';

/** A roof of pads on long stems, over soft mud, rootstocks and the leaves that have yet to rise. */
export function* dressLilyPads(plot: Plot, lie: Lie): Generator<void> {
  for (const patch of LILY_RAFT) yield* plantLilies(plot, patch, 260);
  for (const foot of plot.scatter(lie, 7, 70)) {
    const way = plot.jitter(2);
    const path = trace(5, (v) => plot.onBed(foot.x + way.x * v, foot.z + way.z * v * v));
    const radius = (v: number): number => 0.09 * Math.sin(v * Math.PI) ** 0.3;
    tube(
      plot.wood,
      { colour: [0.26, 0.2, 0.08], figure: 2 },
      { path, radius, sides: 5, touchUp: crusted(0.3) },
    );
    yield addTuft(plot, foot, { colour: [0.2, 0.2, 0.04], blades: 12, height: 0.75, width: 0.14 });
  }
  for (const { x, z } of plot.scatter(lie, 12, 22, (at) => Math.hypot(at.x - lie.x, at.z - lie.z) > 6))
    yield* plantMilfoil(plot, [x, z, 1], 0.75);
  yield* sowGrass(plot, lie, 11, 200);
  for (const from of plot.scatter(lie, 5, 8)) addBubbles(plot, { from, count: 30 });
  addFry(plot, point(lie.x, -1.3, lie.z), [4, 4], 260);
}
