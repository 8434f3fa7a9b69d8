import type { Vector3 } from 'three';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addStrands, type Strands } from '../../kit/strands';

/** The tide runs south. */
export const WRACK: Strands = {
  colour: [0.26, 0.22, 0.035],
  length: 3,
  width: 0.15,
  drift: point(0, 0.5, 3.2),
};
const KELP: Strands = { colour: [0.24, 0.17, 0.03], length: 2.4, width: 0.2, drift: point(0, 1.6, 3) };
const SAND: Rgb = [0.04, 0.06, 0.035];

/** A stipe that bows to the tide, and flies its fronds like pennants. */
export function addKelp(plot: Plot, from: Vector3, length: number): void {
  const pull = plot.currentAt(from).multiplyScalar(2.2);
  const path = wander(plot, { from, toward: plot.jitter(0.15).setY(1), length, steps: 7, kink: 0.1, pull });
  addBlade(plot.leaf, { colour: [0.1, 0.08, 0.02], figure: 0.2, sway: 0.03 }, { path, width: 0.04 });
  addStrands(plot, path.slice(1), 4 + 4 * length, KELP);
}

/** A faint streamer that lies along the tide: a wisp of silt, or of the haze where fresh water meets salt. */
export function addWisp(plot: Plot, from: Vector3, way: Vector3, width: number, colour: Rgb): void {
  const phase = plot.random.between(0, 9);
  const path = trace(8, (v) =>
    from
      .clone()
      .addScaledVector(way, v)
      .add(point(0, 0.3 * width * Math.sin(7 * v + phase), 0)),
  );
  addBlade(
    plot.glow,
    { colour, glow: 0.06, figure: 0, sway: 0.3 },
    { path, width: (v) => width * Math.sin(v * Math.PI), sways: [0.4, 1] },
  );
}

/** Sand that the tide lifts from the bed and carries off. */
export function addSandSmoke(plot: Plot, from: Vector3): void {
  const way = point(0, plot.random.between(0.3, 0.9), plot.random.between(3, 5));
  const to = from.clone().add(way);
  addBubbles(plot, { from, to, count: 80, spread: 0.35, radius: 0.016, speed: 0.9, colour: SAND });
  addWisp(plot, from.clone().setY(from.y + 0.15), way, 0.8, [0.3, 0.4, 0.26]);
}
