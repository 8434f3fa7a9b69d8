import type { Vector3 } from 'three';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Patch } from '@/waters/relief';
import type { Lie } from '@/waters/types';
import { strewCobbles } from '../../kit/cobbles';
import { SODDEN_WOOD } from '../../kit/footings';
import { addLimb } from '../../kit/forms';
import { addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addFry, GRASS, plantMilfoil, plantPondweed, plantReeds, sowGrass } from './growth';

// The first cast is watched from the west. These frame that picture, and ring the lie for any other.
const REEDS: Patch[] = [
  [-2.6, -9.7, 0.6],
  [0.8, -12.6, 1.3],
  [6.2, -12.4, 1.5],
  [-1.9, -2.5, 0.6],
  [2.6, -2.2, 0.9],
  [-7, -11, 1.4],
];
const PONDWEED: Patch[] = [
  [1.9, -10, 0.9],
  [2.5, -4.3, 0.7],
  [9.5, -10.5, 1.4],
  [-4.6, -5, 0.8],
  [-3.6, -13, 1.2],
];
const MILFOIL: Patch[] = [
  [-0.8, -10.6, 0.9],
  [3.6, -8.6, 1],
  [4.6, -5.4, 0.9],
  [-4.4, -8.4, 1],
  [3.6, -14.5, 1.4],
];

/** A stony bank that falls from the shelf, with weed up its face and reeds on either hand. */
export function* dressDropOff(plot: Plot, lie: Lie): Generator<void> {
  yield* strewCobbles(plot, plot.scatter(lie, 5, 850), 0.035, 0.13);
  yield* strewCobbles(plot, plot.scatter(lie, 9, 800), 0.1, 0.36);
  // A steep bank has far more face than it has plan, so it is sown again, clear of the first cast.
  const onBank = (tries: number): Vector3[] =>
    plot.scatter(lie, 9, tries, (at) => plot.bedNormal(at).y < 0.6 && Math.abs(at.x - lie.x) > 1.2);
  yield* strewCobbles(plot, onBank(1400), 0.1, 0.5);
  for (const foot of onBank(800).filter(({ y }) => y < -1))
    yield addTuft(plot, foot, {
      colour: GRASS,
      blades: 18,
      height: plot.random.between(0.6, 1.2),
      width: 0.03,
    });
  yield* sowGrass(plot, lie, 11, 620);
  for (const patch of REEDS) yield* plantReeds(plot, patch, 70 * patch[2]);
  for (const patch of PONDWEED) yield* plantPondweed(plot, patch);
  for (const patch of MILFOIL) yield* plantMilfoil(plot, patch);
  addLimb(plot, SODDEN_WOOD, {
    from: plot.onBed(2.2, -5.4),
    toward: point(0.1, 0.5, -1),
    length: 4,
    radius: 0.17,
    forks: 2,
  });
  addBubbles(plot, { from: plot.onBed(1.4, -8.6), count: 110, radius: 0.026 });
  addFry(plot, point(1, -1.7, -8), [2.6, 2.4], 200);
  addFry(plot, point(2.4, -3.4, -9), [1.4, 3], 150);
  addFry(plot, point(-1, -4.4, -10), [4, 3], 120);
}
