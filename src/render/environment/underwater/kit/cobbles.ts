import type { Vector3 } from 'three';
import { lerp } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { addStone, shaded } from './forms';
import type { Plot } from './Plot';

const COLOURS: Rgb[] = [
  [0.34, 0.32, 0.28],
  [0.38, 0.27, 0.17],
  [0.2, 0.23, 0.24],
  [0.46, 0.44, 0.38],
];

/** A water-worn stone at each place. Most are near the least radius. */
export function* strewCobbles(plot: Plot, places: Vector3[], least: number, most: number): Generator<void> {
  const { random } = plot;
  for (const at of places) {
    const radius = lerp(least, most, random.next() ** 5);
    const colour = shaded(random.pick(COLOURS), random.between(0.6, 1.25));
    const [squash, figure] = [random.between(0.55, 0.85), 0.75 / Math.sqrt(radius)];
    yield addStone(plot, { colour, figure }, { at, radius, squash, crust: Math.min(0.2 + radius, 0.7) });
  }
}
