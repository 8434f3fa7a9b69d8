import { lerp } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { EDDY } from '@/render/environment/scenery/lies/riverMouth';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addBlade } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addParr, paveRound } from './riverbed';

const AUTUMN: Rgb[] = [
  [0.7, 0.36, 0.05],
  [0.55, 0.14, 0.03],
  [0.62, 0.5, 0.1],
];
const TURNS = 3;

/** Leaves and air wound down in a funnel, in the lee of the great boulder. */
export function* dressBoulderEddy(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  const [x, z, radius] = EDDY;
  const bed = plot.bedY(x, z);
  yield* paveRound(plot, lie, 30, 30);
  const funnel = trace(10 * TURNS, (v) =>
    point(0, 0, 0)
      .setFromCylindricalCoords(radius * lerp(1, 0.4, v), v * TURNS * 2 * Math.PI, lerp(-0.3, bed + 0.4, v))
      .add(point(x, 0, z)),
  );
  funnel
    .slice(2)
    .forEach((to, step) =>
      addBubbles(plot, { from: funnel[step], to, count: 44, spread: 0.3, radius: 0.028, speed: 0.9 }),
    );
  const adrift = Array.from({ length: plot.count(200) }, () => plot.jitter(0.9).add(random.pick(funnel)));
  const settled = plot.scatter({ x, z }, 3, 420).map((at) => at.setY(at.y + 0.08));
  for (const at of [...adrift, ...settled]) {
    const way = plot
      .jitter(1)
      .multiply(point(1, 0.4, 1))
      .setLength(random.between(0.14, 0.24));
    addBlade(
      plot.leaf,
      { colour: random.pick(AUTUMN), figure: 1, sway: Math.min(0.3 * (at.y - bed), 0.6) },
      {
        path: trace(3, (v) => at.clone().addScaledVector(way, v)),
        width: (v) => 0.4 * v * (1 - v),
        sways: [1, 1.08],
      },
    );
  }
  addParr(plot, point(x + 3, -2.6, z + 2), 180);
}
