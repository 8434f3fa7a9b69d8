import { lerp, TAU } from '@/maths/scalar';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Obstacle } from '@/waters/types';
import { addBlade, OVER_THE_SWELL } from '../../kit/forms';
import { LIVING } from '../../kit/livingLight';
import type { Plot } from '../../kit/Plot';
import { addBasalt } from './basalt';

const OBSIDIAN: Paint = { colour: [0.018, 0.02, 0.03], figure: 0.12 };
const FACES = 7;

/** Black glass all the way down, with fire in its seams and basalt heaped round its foot. */
export function* addMonolithRoot(plot: Plot, { x, z, radius }: Obstacle): Generator<void> {
  const { random } = plot;
  const foot = plot.bedY(x, z) - 4;
  const edges = Array.from({ length: FACES }, (_, edge) => {
    const angle = ((edge + random.between(-0.25, 0.25)) / FACES) * TAU;
    return (y: number, proud = 0) =>
      point(0, 0, 0)
        .setFromCylindricalCoords(radius - 0.03 * y + proud, angle - 0.012 * y, y)
        .add(point(x, 0, z));
  });
  const rows = plot.segments(14);
  addSheet(plot.stone, 3 * FACES, rows, OBSIDIAN, ({ at }, u, v) => {
    const [column, y] = [Math.round(u * 3 * FACES), lerp(foot, OVER_THE_SWELL, v)];
    const face = Math.floor(column / 3);
    at.lerpVectors(edges[face % FACES](y), edges[(face + 1) % FACES](y), [0, 0.04, 0.96][column % 3]);
  });
  for (const edge of edges) {
    const top = foot * random.between(0.45, 0.75);
    const path = trace(24, (share) => edge(lerp(foot, top, share), 0.15).add(plot.jitter(0.14)));
    const width = (v: number): number => (1 - v) * 0.45 * random.next() ** 2;
    addBlade(plot.glow, { colour: LIVING.ember, glow: 0.22, figure: 0 }, { path, width });
  }
  function heightAt(east: number, south: number): number {
    const out = Math.hypot(east - x, south - z) - radius;
    return out < 0 ? 0 : (3 - out) * random.between(0.6, 2.6);
  }
  yield* addBasalt(plot, { x, z, reach: radius + 2.6, radius: 0.75, heightAt, fire: 0.5 });
}
