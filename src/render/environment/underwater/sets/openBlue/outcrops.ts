import type { Vector3 } from 'three';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { addButtress } from '../../kit/buttresses';
import { addFan, addWhips } from '../../kit/corals';
import { UP } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';

const CORALS: Rgb[] = [
  [0.6, 0.16, 0.05],
  [0.55, 0.35, 0.06],
  [0.3, 0.06, 0.12],
];

/** A pinnacle of rock, hung with fans and whips. */
export function addOutcrop(plot: Plot, { x, y, z }: Vector3, height: number): void {
  const foothold = addButtress(plot, { x, z, radius: 0.7 + 0.17 * height, top: y + height });
  for (let left = plot.count(2 + height); left > 0; left--) {
    const { at, out } = foothold(y + 0.4 * height);
    const grow = left % 2 ? addFan : addWhips;
    grow(
      plot,
      at.addScaledVector(out, -0.15),
      out.add(UP),
      plot.random.between(0.6, 1),
      plot.random.pick(CORALS),
    );
  }
}
