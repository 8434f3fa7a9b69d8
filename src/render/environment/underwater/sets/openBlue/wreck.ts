import type { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, crusted, UP } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addFrond, KELP } from './weed';

const TIMBER: Paint = { colour: [0.07, 0.06, 0.05], figure: 0.7 };
const RIGGING: Paint = { colour: [0.02, 0.02, 0.015], sway: 0.05 };
const HULL = { length: 19, beam: 2.6, depth: 2.8, list: 0.2, frames: 24 };
/** Each mast's share of the way from the stern, its height, and the heights of the yards that it still carries. */
const MASTS = [
  { along: 0.2, height: 6, yards: [] },
  { along: 0.48, height: 11.5, yards: [6.5, 9.5] },
  { along: 0.78, height: 9.5, yards: [7] },
];

/** A sailing ship on her keel, open amidships, with two masts still standing. She gives the empty floor a scale. */
export function* addWreck(plot: Plot, stern: Vector3, bearing: number): Generator<void> {
  const ahead = point(Math.sin(bearing), 0, Math.cos(bearing));
  const up = UP.clone().applyAxisAngle(ahead, HULL.list);
  const abeam = up.clone().cross(ahead);
  const place = (along: number, aside: number, rise: number): Vector3 =>
    stern
      .clone()
      .addScaledVector(ahead, along * HULL.length)
      .addScaledVector(abeam, aside)
      .addScaledVector(up, rise - 0.5);
  /** `girth` runs from the keel, at 0, to the rail, at 1 or -1. */
  function onHull(along: number, girth: number): Vector3 {
    const breadth = HULL.beam * Math.sin(lerp(0.6, Math.PI, along)) ** 0.6;
    const rise = (HULL.depth + 7 * (along - 0.5) ** 2) * girth * girth;
    return place(along + 0.03 * rise * (along - 0.4), breadth * Math.sin(1.8 * girth), rise);
  }
  const spar = (path: Vector3[], radius: number): void =>
    tube(plot.wood, TIMBER, { path, sides: 5, radius: (v) => radius * (1 - 0.4 * v), touchUp: crusted(0.6) });

  for (const side of [-1, 1]) {
    for (let frame = 0; frame <= HULL.frames; frame++) {
      const height = side * plot.random.between(0.9, 1.12);
      spar(
        trace(4, (v) => onHull(frame / HULL.frames, height * v)),
        0.16,
      );
    }
    for (let girth = 0.4; girth < 1; girth += 0.07) {
      const torn = 0.25 * smoothstep(0.5, 1, girth);
      for (const end of [0, 1]) {
        const broken = 0.5 + (2 * end - 1) * torn * plot.random.between(0.6, 1.3);
        yield spar(
          trace(6, (v) => onHull(lerp(end, broken, v), side * girth)),
          0.3,
        );
      }
    }
  }
  spar([onHull(1, 0.9), place(1.3, 0, 6.4)], 0.18);
  for (const { along, height, yards } of MASTS) {
    spar(
      trace(5, (v) => place(along, 0, height * v)),
      0.22,
    );
    for (const rise of yards) {
      const yard = trace(8, (v) => place(along + 0.2 * (v - 0.5), 4 * (v - 0.5), rise + 1.4 * (v - 0.5)));
      spar(yard, 0.11);
      for (const at of yard) addFrond(plot, at, plot.random.between(1, 2.6), KELP);
    }
    for (let shroud = 0; shroud < 6; shroud++) {
      const [rail, top] = [
        onHull(along - 0.025 * shroud, shroud % 2 ? 1 : -1),
        place(along, 0, 0.85 * height),
      ];
      const path = trace(5, (v) =>
        rail
          .clone()
          .lerp(top, v)
          .addScaledVector(UP, -2 * v * (1 - v)),
      );
      addBlade(plot.leaf, RIGGING, { path, width: 0.04 });
    }
  }
}
