import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, shaded, UP, wander } from './forms';
import type { Plot } from './Plot';

const REED_COLOURS: Rgb[] = [
  [0.12, 0.17, 0.04],
  [0.2, 0.17, 0.07],
  [0.07, 0.13, 0.04],
];
const PAD_COLOURS: Rgb[] = [
  [0.1, 0.17, 0.03],
  [0.06, 0.15, 0.03],
  [0.11, 0.12, 0.03],
];

/** A plant is dark at its foot, and palest at its tip. */
export const toTheLight = (v: number): number => 0.4 + v;

interface Tuft {
  colour: Rgb;
  /** On high. */
  blades: number;
  height: number;
  width: number;
  /** The way that it grows: down, for weed that hangs. */
  toward?: Vector3;
}

/** Grass or weed, already leaning with the current. */
export function addTuft(
  plot: Plot,
  foot: Vector3,
  { colour, blades, height, width, toward = UP }: Tuft,
): void {
  const { random } = plot;
  const pull = plot.currentAt(foot).multiplyScalar(3).add(plot.jitter(0.9).setY(0));
  for (let left = Math.max(plot.count(blades), 1); left > 0; left--) {
    const off = plot.jitter(0.3).setY(0);
    const length = height * random.between(0.35, 1);
    const from = foot.clone().addScaledVector(off, Math.min(height, 1));
    const path = wander(plot, {
      from,
      toward: off.add(toward),
      length,
      steps: plot.segments(6),
      kink: 0.13,
      pull,
    });
    const paint = { colour: shaded(colour, random.between(0.5, 1.2)), figure: 0.7, sway: 0.16 * length };
    addBlade(plot.leaf, paint, { path, width: (v) => width * (1 - v ** 5), shade: toTheLight });
  }
}

/** One stem from the bed to the surface, with a leaf for about each metre of it. */
export function addReed(plot: Plot, foot: Vector3): void {
  const { random } = plot;
  const length = 0.2 - 1.05 * foot.y;
  const colour = shaded(random.pick(REED_COLOURS), random.between(0.5, 1.2));
  const steps = plot.segments(3 + length);
  const path = wander(plot, { from: foot, toward: plot.jitter(0.16).setY(1), length, steps, kink: 0.03 });
  const [width, sway] = [random.between(0.016, 0.04), 0.025 * length];
  addBlade(plot.leaf, { colour, figure: 0.15, sway }, { path, width: (v) => width * (1.25 - 0.5 * v) });
  for (let leaf = Math.ceil(length * 0.45); leaf > 0; leaf--) {
    const joint = Math.floor(random.next() * steps);
    const pull = plot.jitter(1.4).setY(-0.7);
    const blade = wander(plot, {
      from: path[joint],
      toward: plot.jitter(0.6).setY(1),
      length: random.between(0.6, 1.4),
      steps: plot.segments(4.4),
      kink: 0.04,
      pull,
    });
    addBlade(
      plot.leaf,
      { colour, figure: 0.6, sway },
      {
        path: blade,
        width: (v) => 0.042 * Math.sin((0.15 + 0.85 * v) * Math.PI),
        sways: [(joint / steps) ** 2, 2],
      },
    );
  }
}

/** A pad on the surface at x and z of `at`, on a stem from `root`. */
export function addLily(plot: Plot, at: Vector3, root: Vector3, radius: number): void {
  const { random } = plot;
  const turn = random.between(0, TAU);
  const centre = at.clone().setY(-random.between(0.005, 0.03));
  const colour = shaded(random.pick(PAD_COLOURS), random.between(0.4, 1));
  addSheet(plot.leaf, plot.segments(20), 1, { colour, figure: 0.5, afloat: true }, (vertex, u, v) => {
    const reach = v * radius * (1 + 0.03 * Math.sin(u * 31) - 0.14 * (2 * u - 1) ** 16);
    vertex.at.setFromCylindricalCoords(reach, turn + u * 6.05, 0).add(centre);
    vertex.grain.set(u * 15 + 0.3 * Math.sin(u * 23 + turn), 0.75);
    vertex.colour.multiplyScalar(0.2 + 1.1 * v);
  });
  const bow = plot.jitter(0.2).setY(0);
  const path = trace(plot.segments(12), (v) =>
    point(lerp(root.x, at.x, v * v), lerp(root.y, 0.05, v), lerp(root.z, at.z, v * v)).addScaledVector(
      bow,
      Math.sin(v * TAU),
    ),
  );
  addBlade(
    plot.leaf,
    { colour: [0.1, 0.1, 0.035], figure: 0.2, sway: 0.06 },
    { path, width: 0.014, sways: [1, 0] },
  );
}
