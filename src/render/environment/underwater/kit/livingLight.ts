// The animals that light the deep waters.
import type { Vector3 } from 'three';
import { smoothstep, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, shaded, UP, wander } from './forms';
import type { Plot } from './Plot';
import { addLight } from './specks';

export const LIVING = {
  ice: [0.12, 0.9, 1.6],
  sea: [0.08, 1.2, 0.9],
  violet: [0.7, 0.35, 1.8],
  rose: [1.6, 0.3, 0.9],
  ember: [2.2, 0.26, 0.025],
} satisfies Record<string, Rgb>;

const DOWN = point(0, -1, 0);

/** A jellyfish with a ribbed bell, a bright heart and rim, frilled arms and long threads. */
export function addMedusa(plot: Plot, centre: Vector3, radius: number, colour: Rgb): void {
  const { random, glow } = plot;
  const axis = plot.jitter(0.6).setY(1).normalize();
  const side = point(0, 0, 1).cross(axis).normalize();
  const [ribs, sway, dome] = [radius > 0.6 ? 12 : 6, 0.5 * Math.sqrt(radius), random.between(0.75, 1.25)];
  const onBell = (u: number, v: number, size = 1): Vector3 =>
    side
      .clone()
      .applyAxisAngle(axis, u * TAU)
      .multiplyScalar(Math.sin(1.8 * v))
      .addScaledVector(axis, dome * Math.cos(1.8 * v))
      .multiplyScalar(size * radius)
      .add(centre);
  addSheet(
    glow,
    2 * ribs,
    radius > 0.6 ? 7 : 4,
    { colour, glow: 0.4, sway, figure: 0.95 },
    (vertex, u, v) => {
      const rib = Math.cos(u * TAU * ribs);
      vertex.at.copy(onBell(u, v, 1 + 0.035 * v * rib));
      vertex.glow *= 0.7 + v * 0.6 * rib + 2.5 * v ** 6;
    },
  );
  addSheet(glow, 8, 2, { colour, glow: 0.14, sway, figure: 0 }, (vertex, u, v) => {
    vertex.at.copy(onBell(u, v, 0.5 + 0.1 * Math.cos(4 * TAU * u))).addScaledVector(axis, 0.2 * radius);
    vertex.glow *= 1 - v;
  });
  const trail = (from: Vector3, length: number, steps: number): Vector3[] =>
    wander(plot, { from, toward: axis.clone().negate(), length, steps, kink: 0.2, pull: DOWN });
  for (let thread = 0; thread < ribs; thread++) {
    const path = trail(onBell(thread / ribs, 1), radius * random.between(4, 10), plot.segments(9));
    const width = (v: number): number => 0.11 * radius * (1 - v);
    addBlade(glow, { colour, glow: 0.07, figure: 0, sway }, { path, width, sways: [1, 1.6] });
  }
  for (let arm = 0; arm < ribs / 3; arm++) {
    const path = trail(plot.jitter(0.3 * radius).add(centre), radius * random.between(3, 5), 9);
    const width = (v: number): number => radius * (1 - v) * (0.4 + 0.2 * Math.cos(9 * Math.PI * v));
    addBlade(glow, { colour, glow: 0.018, figure: 0, sway }, { path, width, sways: [1, 1.6] });
  }
}

/** A siphonophore many metres long: a lit stem through the path, with a lamp and a hanging thread at each point. */
export function addChainOfLamps(plot: Plot, path: readonly Vector3[], radius: number, colour: Rgb): void {
  const { random, glow } = plot;
  const strengthAt = (v: number): number => Math.min(5 * (1 - v), 1);
  const width = (v: number): number => 1.6 * radius * strengthAt(v);
  addBlade(glow, { colour, glow: 0.025, figure: 0 }, { path, width });
  addLight(plot, path[0], 2 * radius, shaded(colour, 0.8));
  path.forEach((at, bead) => {
    const pulse =
      (0.12 + smoothstep(-0.1, 0.6, noise(bead * 0.13, path[0].y, 0))) * strengthAt(bead / path.length);
    addLight(plot, at, radius * (0.55 + 0.85 * pulse), shaded(colour, 2.6 * pulse), 0.45);
    const length = radius * random.between(6, 34) * (0.6 + pulse);
    addBlade(
      glow,
      { colour, glow: 0.06 * pulse, figure: 0, sway: 4 * radius },
      {
        path: wander(plot, { from: at, toward: DOWN, length, steps: 2, kink: 0.2 }),
        width: (v) => radius * (1 - v),
      },
    );
  });
}

/** A feather of light that stands in the mud. */
export function addSeaPen(plot: Plot, from: Vector3, length: number, colour: Rgb): void {
  const path = wander(plot, { from, toward: UP, length, steps: 6, kink: 0.12, pull: plot.jitter(1) });
  const width = (v: number): number => length * (0.01 + 0.22 * Math.sin(Math.PI * v * v));
  const paint = { colour, glow: 0.07, figure: 0, sway: 0.06 * length };
  addBlade(plot.glow, paint, { path, width });
  addBlade(plot.glow, { ...paint, glow: 0.16 }, { path, width: 0.02 * length });
}
