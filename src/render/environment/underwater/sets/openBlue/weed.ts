import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { windrowAt } from '@/render/environment/scenery/lies/openBlue';
import { addBlade, shaded, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addBubbles } from '../../kit/specks';

export const KELP: Paint = { colour: [0.16, 0.13, 0.025], figure: 0.7, sway: 0.22 };
const SARGASSUM: Paint = { colour: [0.62, 0.27, 0.025], glow: 0.16, figure: 0.5, sway: 0.15 };
const DOWN = point(0, -1, 0);

/** A hanging strip, pinched into leaves. */
export function addFrond(plot: Plot, from: Vector3, length: number, paint: Paint): void {
  const steps = 2 * Math.ceil(plot.segments(5 * length + 2) / 2);
  const toward = plot.jitter(1.2).add(DOWN);
  const path = wander(plot, { from, toward, length, steps, kink: 0.5, pull: point(0.3, -3, 0) });
  const width = (v: number): number => (Math.round(v * steps) % 2 ? 0.11 : 0.025) * (1 - 0.5 * v);
  addBlade(plot.leaf, paint, { path, width, sways: [0.4, 1] });
}

function addClump(plot: Plot, centre: Vector3, radius: number): void {
  const { random } = plot;
  const paint = { ...SARGASSUM, colour: shaded(SARGASSUM.colour, random.between(0.35, 1.1)) };
  const rim = Array.from({ length: 8 }, () => random.between(0.25, 0.75));
  addSheet(plot.leaf, 8, 1, { ...paint, sway: 0, afloat: true }, ({ at, colour }, u, v) => {
    at.setFromCylindricalCoords(v * radius * rim[Math.round(u * 8) % 8], u * TAU, 0.2 * v - 0.24);
    at.add(centre);
    colour.multiplyScalar(0.02 + 0.07 * v);
  });
  const drop = 0.6 + 2 * random.next() ** 7;
  addSprig(plot, centre, point(radius, drop, radius), 52);
}

/** A tangle of single leaves, which tapers as it hangs. */
function addSprig(plot: Plot, top: Vector3, size: Vector3, leaves: number): void {
  const { random } = plot;
  for (let left = plot.segments(leaves * Math.max(size.y, 1)); left > 0; left--) {
    const down = random.next() ** 1.4;
    const from = plot
      .jitter(1.2 - down)
      .setY(-down)
      .multiply(size)
      .add(top);
    const to = plot.jitter(1).setLength(random.between(0.14, 0.26)).add(from);
    const colour = shaded(SARGASSUM.colour, random.between(0.15, 1.1));
    addBlade(
      plot.leaf,
      { ...SARGASSUM, colour },
      { path: [from, to], width: (v) => 0.1 - 0.08 * v, sways: [1, 1] },
    );
  }
}

/** A gold ceiling, with scraps of it sinking away into the blue. */
export function* dressWeedLine(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (let left = plot.count(700); left > 0; left--) {
    const { x, z } = windrowAt(lie, random);
    yield addClump(plot, point(x, 0, z), random.between(0.45, 1));
  }
  for (let left = plot.count(40); left > 0; left--) {
    const { x, z } = windrowAt(lie, random);
    const from = point(x, -2 - 14 * random.next() ** 2, z);
    addSprig(plot, from, point(0.15, 0.4, 0.15), 12);
  }
  const [from, to] = [point(lie.x, -3, lie.z), point(lie.x + 2, -18, lie.z)];
  addBubbles(plot, { from, to, count: 500, spread: 9, radius: 0.035, speed: 0.15, colour: [0.9, 0.5, 0.08] });
  addSchool(plot, { centre: point(lie.x, -2.2, lie.z), radii: [6, 10], count: 300, length: 0.16, strung: 1 });
}
