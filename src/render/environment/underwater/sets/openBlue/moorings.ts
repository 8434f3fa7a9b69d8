import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { beam, point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Obstacle } from '@/waters/types';
import { FOOTINGS } from '../../kit/footings';
import { addBlade, addStone, crusted, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addFrond, KELP } from './weed';

const IRON: Paint = { colour: [0.16, 0.075, 0.04], figure: 2.5 };
const SHELL: Paint = { colour: [0.2, 0.2, 0.2], figure: 3 };
const ROPE: Paint = { colour: [0.1, 0.08, 0.04], figure: 0.1, sway: 0.25 };
const LINK = { pitch: 0.56, width: 0.15, bar: 0.05 };

/** Links from a sinker block up to something afloat, fouled with barnacles and weed. */
export function addChain(plot: Plot, float: Vector3, sinker: Vector3): void {
  const { random } = plot;
  const links = Math.round(float.distanceTo(sinker) / LINK.pitch);
  const joints = trace(links, (share) =>
    sinker
      .clone()
      .lerp(float, share * (1.6 - 0.6 * share))
      .setY(lerp(sinker.y + 0.9, float.y, share)),
  );
  for (let link = 0; link < links; link++) {
    const [from, to] = [joints[link], joints[link + 1]];
    const turn = (link * TAU) / 4 + 0.7 + random.between(-0.2, 0.2);
    const across = point(Math.cos(turn), 0, Math.sin(turn));
    const path = trace(8, (share) => {
      const angle = TAU * share + TAU / 16;
      return from
        .clone()
        .lerp(to, 0.5 + 0.68 * Math.sin(angle))
        .addScaledVector(across, LINK.width * Math.cos(angle));
    });
    tube(plot.stone, IRON, { path, radius: LINK.bar, sides: plot.segments(6), touchUp: crusted(0.6) });
    if (random.chance(0.2)) addStone(plot, SHELL, { at: path[0], radius: random.between(0.07, 0.15) });
    if (random.chance(0.9 + from.y / 16)) addFrond(plot, from, random.between(0.6, 1.8), KELP);
  }
  // From far off the links are left out, and this stands for them.
  addBlade(plot.leaf, { colour: [0.02, 0.015, 0.01] }, { path: joints, width: 0.05 });
  const block = trace(3, (share) => point(0, 1.4 * share - 0.5, 0).add(sinker));
  beam(plot.stone, plot.set.rock, { path: block, width: 1.7, thickness: 1.7, touchUp: crusted(0.8) });
}

export function moorBuoy(plot: Plot, buoy: Obstacle): void {
  const { x, z, radius } = buoy;
  FOOTINGS.buoy(plot, buoy);
  addChain(plot, point(x, -0.7 * radius, z), plot.onBed(x + 0.4, z));
}

/** A rope that hangs from the surface, shaggy with weed. */
export function addWeedyRope(plot: Plot, from: Vector3, length: number): void {
  const steps = Math.ceil(2 * length);
  const path = wander(plot, { from, toward: point(0, -1, 0), length, steps, kink: 0.06 });
  addBlade(plot.leaf, ROPE, { path, width: 0.04, sways: [0, 1] });
  for (const at of path) addFrond(plot, at, plot.random.between(0.4, 1.2), KELP);
}
