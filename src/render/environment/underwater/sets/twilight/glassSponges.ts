import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';

const GLASS: Rgb[] = [
  [0.55, 0.95, 1.2],
  [0.75, 0.8, 1.3],
  [0.3, 1.1, 1.1],
];
const ROWS = 6;
/** One taller than this shows its lattice. */
const LATTICED = 1.5;

/** A clear vase on a narrow foot, bright at the lip, and woven of threads that wind both ways. */
export function addGlassSponge(plot: Plot, from: Vector3, toward: Vector3, length: number): void {
  const [colour, flare] = [plot.random.pick(GLASS), plot.random.next() ** 3 * 0.16];
  const path = wander(plot, {
    from,
    toward,
    length,
    steps: ROWS,
    kink: 0.15,
    pull: plot.jitter(1.4).setY(0.6),
  });
  const radius = (v: number): number => length * (0.01 + 0.075 * Math.sin(2.3 * v) ** 2 + flare * v ** 4);
  tube(
    plot.glow,
    { colour, glow: 0.15, figure: 0.85 },
    {
      path,
      radius,
      sides: plot.segments(12),
      touchUp: (vertex, _, v) => {
        vertex.grain.set(0, 0);
        vertex.glow *= v === 1 ? 3 : 0.1 + v * v;
      },
    },
  );
  for (let thread = 0; thread < (length > LATTICED ? 8 : 0); thread++) {
    const helix = trace(ROWS, (v) => {
      const angle = TAU * (thread / 8 + (thread % 2 ? v : -v) * 0.6);
      return from
        .clone()
        .setFromCylindricalCoords(radius(v), angle, 0)
        .add(path[Math.round(v * ROWS)]);
    });
    addBlade(plot.glow, { colour, glow: 0.02, figure: 0 }, { path: helix, width: 0.014 * length });
  }
}
