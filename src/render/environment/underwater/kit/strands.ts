import type { Vector3 } from 'three';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { addDock, PILES } from './footings';
import { addBlade, shaded, wander } from './forms';
import type { Plot } from './Plot';

export interface Strands {
  colour: Rgb;
  /** Of the longest. */
  length: number;
  width: number;
  /** The way that they trail, once they are clear of their hold. */
  drift: Vector3;
}

/** Weed that trails from anywhere along a bough, a lintel or a stem. */
export function addStrands(plot: Plot, hold: readonly Vector3[], onHigh: number, strands: Strands): void {
  const { random } = plot;
  for (let left = plot.count(onHigh); left > 0; left--) {
    const along = random.between(0, hold.length - 1);
    const from = hold[Math.floor(along)].clone().lerp(hold[Math.ceil(along)], along % 1);
    const length = strands.length * (0.25 + 0.75 * random.next() ** 2);
    const path = wander(plot, {
      from,
      toward: point(0, -0.6, 0).addScaledVector(strands.drift, 0.35).add(plot.jitter(0.4)),
      length,
      steps: plot.segments(5 + length),
      kink: 0.5,
      pull: strands.drift,
    });
    const width = strands.width * random.between(0.5, 1.3);
    addBlade(
      plot.leaf,
      { colour: shaded(strands.colour, random.between(0.5, 1.3)), figure: 0.7, sway: 0.14 * length },
      { path, width: (v) => width * Math.sin((0.2 + 0.8 * v) * Math.PI) },
    );
  }
}

/** A pier whose piles have stood long enough to trail weed. */
export function addWeedyDock(plot: Plot, strands: Strands): void {
  addDock(plot);
  const { x, width, fromZ, toZ } = plot.water.dock;
  for (let z = fromZ + PILES.inset; z < toZ - 0.5; z += PILES.bay) {
    for (const side of [-1, 1]) {
      const foot = plot.onBed(x + (side * width) / 2, z);
      addStrands(plot, [foot, foot.clone().setY(-0.3)], -1.5 * foot.y, { ...strands, length: 1.6 });
    }
  }
}
