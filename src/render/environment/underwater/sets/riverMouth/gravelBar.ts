import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { strewCobbles } from '../../kit/cobbles';
import { addBlade, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addStreamers } from '../../kit/waterweeds';
import { addParr, addWake, CROWFOOT } from './riverbed';

export const CLEAN_GRAVEL: Rgb = [0.62, 0.56, 0.44];
const BLOSSOM: Paint = { colour: [0.8, 0.8, 0.7], glow: 0.3, sway: 0.3 };

/** The ridge that a spawning fish throws up, across the current. */
function addRedd(plot: Plot, x: number, z: number, radius: number): void {
  addSheet(plot.ground, 12, 3, { colour: CLEAN_GRAVEL, figure: 0.6 }, ({ at, colour }, u, v) => {
    at.setFromCylindricalCoords(radius * (1 - v), u * TAU, 0);
    at.copy(plot.onBed(x + 1.8 * at.x, z + at.z)).y += 0.36 * radius * Math.sin((v * Math.PI) / 2) - 0.06;
    colour.multiplyScalar(0.55 + 0.7 * v);
  });
}

/** Crowfoot that climbs the current, and flowers just under the surface. */
function addCrowfoot(plot: Plot, x: number, z: number): void {
  const from = plot.onBed(x, z);
  const pull = plot.currentAt(from).setLength(1.5);
  const path = wander(plot, { from, toward: point(0, 1, 0.1), length: -1.05 * from.y, steps: 6, pull });
  addBlade(plot.leaf, { colour: CROWFOOT, figure: 0.5 }, { path, width: 0.04 });
  for (const joint of [0, 2, 4, 6]) addStreamers(plot, path[joint], 3, CROWFOOT);
  for (let left = 7; left > 0; left--) {
    const at = plot.jitter(0.9).add(path[6]).add(pull).setY(-0.2);
    addBlade(plot.leaf, BLOSSOM, {
      path: trace(2, (v) => point(0, 0, 0.07 * v).add(at)),
      width: (v) => 0.28 * v * (1 - v),
      sways: [1, 1],
    });
  }
}

/** Bright shallows: ridges of clean gravel between beds of crowfoot. */
export function* dressGravelBar(plot: Plot, lie: Lie): Generator<void> {
  for (const { x, z } of plot.scatter(lie, 8, 50)) addRedd(plot, x, z, plot.random.between(0.6, 1.2));
  yield* strewCobbles(plot, plot.scatter(lie, 9, 900), 0.05, 0.3);
  for (const { x, z } of plot.scatter(lie, 11, 56, (at) => Math.hypot(at.x - lie.x, at.z - lie.z) > 3.5))
    yield addCrowfoot(plot, x, z);
  for (const east of [-4, 0, 4]) addWake(plot, point(lie.x + east, -0.4, lie.z - 4), 1, 200);
  addParr(plot, point(lie.x + 2, -2.2, lie.z), 220);
}
