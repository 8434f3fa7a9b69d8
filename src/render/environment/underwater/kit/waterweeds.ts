// The tall and trailing plants of fresh water.
import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, shaded, UP, wander } from './forms';
import { toTheLight } from './plants';
import type { Plot } from './Plot';

/** A plant about `length` metres long. */
export type Weed = (plot: Plot, foot: Vector3, length: number, colour: Rgb) => void;

/** A slack stem, with broad leaves that let the moon through. */
export const addPondweed: Weed = (plot, foot, length, colour) => {
  const { random } = plot;
  const [steps, sway] = [plot.segments(2 + 4.5 * length), 0.06 * length];
  const path = wander(plot, {
    from: foot,
    toward: plot.jitter(0.25).add(UP),
    length,
    steps,
    kink: 0.1,
    pull: UP,
  });
  addBlade(plot.leaf, { colour: shaded(colour, 0.6), figure: 0.2, sway }, { path, width: 0.016 });
  const turn = random.between(0, TAU);
  for (let joint = 1; joint <= steps; joint++) {
    const share = joint / steps;
    const toward = point(0, 0, 0).setFromCylindricalCoords(1, turn + 2.7 * joint, random.between(0.5, 1.4));
    const size = random.between(0.31, 0.46);
    const leaf = wander(plot, { from: path[joint], toward, length: size, steps: 3, pull: point(0, -1, 0) });
    addBlade(
      plot.leaf,
      { colour: shaded(colour, toTheLight(share) * random.between(0.7, 1.2)), figure: 1, sway },
      { path: leaf, width: (v) => 0.85 * size * v * (1 - v), sways: [share * share, share * share + 0.2] },
    );
  }
};

/** A plume of whorls, cut as one toothed strip. */
export const addMilfoil: Weed = (plot, foot, length, colour) => {
  const { random } = plot;
  const steps = 2 * Math.ceil(3 + (plot.quality.fine ? 15 : 12) * length);
  const toward = plot.jitter(0.45).add(UP);
  const path = wander(plot, {
    from: foot,
    toward,
    length,
    steps,
    kink: 0.05,
    pull: plot.jitter(0.7).setY(0.6),
  });
  const breadth = random.between(0.08, 0.12);
  addBlade(
    plot.leaf,
    { colour: shaded(colour, random.between(0.6, 1.2)), figure: 0.8, sway: 0.09 * length },
    {
      path,
      width: (v) =>
        breadth *
        (Math.round(v * steps) % 2 ? random.between(0.7, 1.2) : 0.12) *
        (1 - v ** 8) *
        (0.45 + 0.7 * v),
      shade: toTheLight,
    },
  );
};

/** A tress of ribbons, which rise a little and then lie along the current. */
export const addStreamers: Weed = (plot, foot, length, colour) => {
  const { random } = plot;
  const downstream = plot.currentAt(foot).normalize();
  const [lift, phase] = [random.between(0.1, 0.35), random.between(0, TAU)];
  for (let left = plot.count(16); left > 0; left--) {
    const [from, stray] = [plot.jitter(0.2).add(foot), plot.jitter(0.13)];
    const [run, width] = [length * random.between(0.45, 1), random.between(0.025, 0.06)];
    const path = trace(plot.segments(7 + 2 * run), (v) => {
      const at = from
        .clone()
        .addScaledVector(downstream, run * v ** 1.3)
        .addScaledVector(stray, run * v);
      at.y += lift * run * (1 - Math.exp(-4 * v)) + 0.13 * v * Math.sin(2.4 * run * v + phase);
      return at.setY(Math.min(Math.max(at.y, plot.bedY(at.x, at.z)), -0.1));
    });
    addBlade(
      plot.leaf,
      { colour: shaded(colour, random.between(0.5, 1.25)), figure: 0.9, sway: 0.13 * run },
      { path, width: (v) => width * (0.5 + v) * (1 - v ** 4), shade: toTheLight },
    );
  }
};
