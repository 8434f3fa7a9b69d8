import type { Vector3 } from 'three';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { addBlade, shaded, UP, wander } from './forms';
import type { Plot } from './Plot';

const TUBE: Paint = { colour: [0.5, 0.47, 0.4], glow: 0.05, figure: 0.3, sway: 0.05 };
const PLUME: Paint = { colour: [0.9, 0.035, 0.03], glow: 0.45, figure: 0.6, sway: 0.05 };

/** A bush of white tubes, each with a red plume. */
export function addTubeWorms(plot: Plot, foot: Vector3, height: number): void {
  for (let worm = plot.segments(13); worm > 0; worm--) {
    const splay = plot.jitter(0.8).setY(0);
    const from = foot.clone().addScaledVector(splay, 0.5 * height);
    const length = height * plot.random.between(0.5, 1);
    const path = wander(plot, { from, toward: splay.add(UP), length, steps: 3, kink: 0.2, pull: UP });
    const colour = shaded(TUBE.colour, plot.random.between(0.4, 1));
    addBlade(plot.leaf, { ...TUBE, colour }, { path, width: (v) => height * (0.02 + 0.018 * v) });
    const plume = [0, -0.3, -0.65].map((share) => path[3].clone().lerp(path[2], share));
    const width = (v: number): number => height * (0.04 + 0.1 * v - 0.125 * v * v);
    addBlade(plot.leaf, PLUME, { path: plume, width, sways: [1, 1.5] });
  }
}
