import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addBlade, UP, wander } from '../../kit/forms';
import { openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';

const CROWNS: Rgb[] = [
  [1.3, 0.95, 0.4],
  [1.4, 0.45, 0.45],
  [0.8, 1, 0.95],
];
const LEAN = point(0.7, 0, -0.7);
const ARMS = 10;

/** A bowed stalk, and a cup of feathered arms that curl out at their tips. */
function addSeaLily(plot: Plot, from: Vector3, length: number): void {
  const [colour, sway, span] = [plot.random.pick(CROWNS), 0.05 * length, 0.3 * length ** 0.75];
  const stalk = wander(plot, { from, toward: UP, length, steps: 6, kink: 0.08, pull: LEAN });
  addBlade(
    plot.leaf,
    { colour: [0.4, 0.36, 0.26], glow: 0.03, sway },
    { path: stalk, width: 0.015 + 0.008 * length },
  );
  const facing = stalk[6].clone().sub(stalk[5]).normalize();
  const side = facing.clone().cross(UP).normalize();
  for (let arm = 0; arm < ARMS; arm++) {
    const out = side.clone().applyAxisAngle(facing, (arm / ARMS) * TAU);
    const path = trace(length > 2.5 ? 7 : 4, (v) =>
      stalk[6]
        .clone()
        .addScaledVector(out, span * (0.36 * Math.sin(2.2 * v) + 0.3 * v ** 4))
        .addScaledVector(facing, 1.15 * span * Math.sin(1.5 * v)),
    );
    const width = (v: number): number => span * (0.03 + 0.13 * Math.sin(Math.PI * v));
    addBlade(plot.glow, { colour, glow: 0.06, figure: 0, sway }, { path, width, sways: [1, 1.3] });
  }
}

/** A meadow that all leans one way, with giants round its edge. */
export function* dressSeaLilies(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const at of plot.scatter(lie, 13, 300)) yield addSeaLily(plot, at, 0.5 + 1.6 * random.next() ** 2);
  for (const at of openRing(plot, lie, 7, 13, 20)) yield addSeaLily(plot, at, random.between(3, 7));
  const from = point(lie.x - 4, -19, lie.z + 4);
  const to = from.clone().addScaledVector(LEAN, 11);
  addBubbles(plot, { from, to, count: 800, spread: 9, radius: 0.04, speed: 0.2, colour: [0.8, 0.7, 0.45] });
}
