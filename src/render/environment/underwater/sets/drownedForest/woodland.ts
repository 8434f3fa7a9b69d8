// What every lie in the forest has round it.
import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { fromNearestLie, outward, ringRound } from '../../kit/around';
import { addLimb, shaded } from '../../kit/forms';
import { addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addBubbles } from '../../kit/specks';
import { addTree, BARK } from './trees';

const LEAVES: Rgb[] = [
  [0.3, 0.15, 0.04],
  [0.2, 0.075, 0.025],
  [0.3, 0.22, 0.07],
];
const RIBBON_WEED: Rgb = [0.09, 0.15, 0.03];
/** Metres round a lie's middle that no trunk of the set's own may take. */
const GLADE = 4.8;

function addLeaf(
  plot: Plot,
  centre: Vector3,
  manner: { afloat?: boolean; sway?: number },
  curl: number,
): void {
  const { random } = plot;
  const [bearing, half] = [random.between(0, TAU), random.between(0.08, 0.17)];
  const along = outward(bearing, half, curl * half * random.between(-1, 1));
  const across = outward(bearing + TAU / 4, 0.36 * half, curl * half * random.between(-0.6, 0.6));
  const colour = shaded(random.pick(LEAVES), 0.25 + random.next() ** 2);
  addSheet(plot.leaf, 1, 1, { colour, figure: 0.6, ...manner }, ({ at }, u, v) => {
    at.copy(centre).addScaledVector(along, u + v - 1);
    at.addScaledVector(across, u - v);
  });
}

/** Leaves on the bed, on the surface and on their way from one to the other, with sticks, weed and marsh gas. */
export function* addLitter(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const at of plot.scatter(lie, 7, 3600)) addLeaf(plot, at.setY(at.y + 0.04), {}, 0.35);
  yield;
  for (const at of plot.scatter(lie, 9, 420)) addLeaf(plot, at.setY(-0.02), { afloat: true }, 0);
  for (const at of plot.scatter(lie, 10, 40)) addLeaf(plot, at.setY(at.y * random.next()), { sway: 0.35 }, 1);
  for (const from of plot.scatter(lie, 8, 24)) {
    const toward = outward(random.between(0, TAU), 1, 0.2);
    addLimb(plot, BARK, { from, toward, length: random.between(0.8, 2.2), radius: 0.05 });
  }
  yield;
  for (const foot of ringRound(plot, lie, 4, 10, 14)) {
    const height = Math.min(random.between(1, 3.4), -0.8 * foot.y);
    addTuft(plot, foot, { colour: RIBBON_WEED, blades: 14, height, width: 0.045 });
  }
  for (const from of ringRound(plot, lie, 2.2, 7.5, 7))
    addBubbles(plot, { from, count: -16 * from.y, radius: 0.034, colour: [0.5, 0.4, 0.17] });
}

/** Trees that the flood has covered, each broken off a little under the surface. */
export function* addThicket(plot: Plot, feet: readonly Vector3[]): Generator<void> {
  for (const { x, y, z } of feet) {
    if (y > -3 || fromNearestLie(plot, { x, z }) < GLADE || !plot.isOpenWater(x, z, 1.2)) continue;
    const random = plot.randomAt(z, x);
    const radius = lerp(0.2, 0.3 - 0.035 * y, random.next());
    yield addTree(plot, { x, z, radius, top: -0.4 - 2 * radius + 0.2 * y * random.next() ** 3 });
  }
}

/** Fry that wheel between the trunks: a shoal for about every three metres of water. */
export function addFry(plot: Plot, { x, z }: Lie): void {
  for (let y = -1.6, turn = 1; y > plot.bedY(x, z) + 1.5; y -= 3, turn = -turn) {
    addSchool(plot, {
      centre: point(x, y, z).add(plot.jitter(1.5).setY(0)),
      radii: [4.6, 4.2],
      count: 115,
      length: 0.15,
      colour: [0.14, 0.12, 0.07],
      depth: 1.3,
      spread: 0.9,
      strung: 0.3,
      speed: 0.35 * turn,
    });
  }
}
