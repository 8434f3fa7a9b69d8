import type { Vector3 } from 'three';
import { smoothstep, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, shaded, wander } from './forms';
import type { Plot } from './Plot';
import { addLight } from './specks';

const DOWN = point(0, -1, 0);
const LOBES = 8;

export function addJelly(plot: Plot, centre: Vector3, radius: number, colour: Rgb): void {
  const [lean, sway] = [plot.jitter(0.5).setY(0), 1.2 * radius];
  function onBell(u: number, v: number): Vector3 {
    const on = point(0, 0, 0).setFromSphericalCoords(
      radius * (1 + 0.03 * v * Math.cos(u * TAU * LOBES)),
      v * 1.75,
      u * TAU,
    );
    on.y *= 1.1 + 0.3 * (1 - v) ** 2;
    return on.add(point(on.y * lean.x, -on.dot(lean), on.y * lean.z)).add(centre);
  }
  addSheet(plot.glow, 2 * LOBES, plot.segments(6), { colour, glow: 0.3, sway }, (vertex, u, v) => {
    vertex.at.copy(onBell(u, v));
    vertex.glow *= 0.6 + v * v * (1 + Math.cos(u * TAU * LOBES));
  });
  addLight(plot, onBell(0, 0).lerp(centre, 0.55), 0.26 * radius, shaded(colour, 0.12), 0.3);
  for (let frill = 0; frill < 3; frill++) {
    const toward = plot.jitter(0.3).add(DOWN).sub(lean);
    const path = wander(plot, { from: centre, toward, length: 4 * radius, steps: 6, kink: 0.35 });
    addBlade(
      plot.glow,
      { colour, glow: 0.06, figure: 0, sway },
      { path, width: (v) => 0.55 * radius * Math.sin((0.2 + 0.8 * v) * Math.PI), sways: [1, 1.5] },
    );
  }
  for (let arm = 0; arm < LOBES; arm++) {
    const length = radius * plot.random.between(4, 13);
    const path = wander(plot, {
      from: onBell(arm / LOBES, 1),
      toward: DOWN.clone().sub(lean),
      length,
      steps: plot.segments(9),
      kink: 0.16,
    });
    addBlade(
      plot.glow,
      { colour, glow: 0.07, figure: 0, sway },
      { path, width: (v) => 0.1 * radius * (1 - v), sways: [1, 2] },
    );
  }
}

/** A siphonophore: a lamp at each point of the path, and a curtain of threads. */
export function addSiphonophore(plot: Plot, path: readonly Vector3[], radius: number, colour: Rgb): void {
  path.forEach((at, bead) => {
    const pulse = (0.25 + Math.sin(bead * 0.16) ** 4) * smoothstep(path.length, path.length * 0.6, bead);
    addLight(plot, at, radius * (0.7 + 0.6 * pulse), shaded(colour, pulse), 0.3);
    const thread = wander(plot, {
      from: at,
      toward: DOWN,
      length: radius * plot.random.between(6, 34),
      steps: 3,
      kink: 0.2,
    });
    addBlade(
      plot.glow,
      { colour, glow: 0.04 * pulse, figure: 0, sway: 4 * radius },
      { path: thread, width: (v) => radius * (1 - v) },
    );
  });
}
