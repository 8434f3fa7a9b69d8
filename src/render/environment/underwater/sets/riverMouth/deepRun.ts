import type { Vector3 } from 'three';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { strewCobbles } from '../../kit/cobbles';
import { addDock, SODDEN_WOOD } from '../../kit/footings';
import { addLimb } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addCairn, addParr, addTress, addWake, paveRound } from './riverbed';

/** Piles of boulders that stop short of the surface: x, z, the radius of the topmost, and its depth. */
const CAIRNS = [
  [3.6, -11.4, 1.1, 4.4],
  [4.2, -1.2, 0.9, 5.2],
  [13, -1, 1.5, 2.6],
  [-9, -10.5, 1.1, 3.6],
  [0, -15.5, 1.3, 4],
];

/** The pier, with weed caught on it at every depth. */
export function addWeedyPier(plot: Plot): void {
  const { x, width, fromZ } = plot.water.dock;
  addDock(plot);
  for (const side of [-1, 1]) {
    const foot = plot.onBed(x + (side * width) / 2, fromZ + 0.15);
    for (let y = foot.y + 1 + 0.5 * side; y < -1; y += 1.9) addTress(plot, foot.clone().setY(y), 2.2);
  }
}

/** A lane of cobbles between piled boulders, with a whole tree swept against them. */
export function* dressDeepRun(plot: Plot, lie: Lie): Generator<void> {
  yield* paveRound(plot, lie, 40, 50);
  // The first cast is watched from the east, against the bank that the pier stands on.
  const onBank = (tries: number): Vector3[] =>
    plot.scatter({ x: -3.5, z: -1 }, 5, tries, (at) => plot.bedNormal(at).y < 0.8);
  yield* strewCobbles(plot, onBank(520), 0.14, 0.75);
  for (const foot of onBank(60)) yield addTress(plot, foot, 2.2);
  for (const [x, z, radius, depth] of CAIRNS) yield addCairn(plot, { x, z, radius }, -depth);
  const tree = {
    from: plot.onBed(3.4, -10),
    toward: point(0.12, 0.8, 1),
    length: 9,
    radius: 0.3,
    kink: 0.16,
    forks: 2,
  };
  for (const at of addLimb(plot, SODDEN_WOOD, tree).slice(2)) addTress(plot, at, 2.6);
  for (const x of [-3, 1.5, 3.5]) addWake(plot, point(x, -0.5, lie.z - 5 + x), 0.6, 170);
  addWake(plot, point(lie.x, -4, lie.z - 3), 4, 260);
  addParr(plot, point(3, -2.4, lie.z), 220);
  addParr(plot, point(-2, -5.4, lie.z - 3), 160);
}
