import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, wander } from '../../kit/forms';
import { LIVING } from '../../kit/livingLight';
import type { Plot } from '../../kit/Plot';
import { addLight } from '../../kit/specks';

const SKIN: Paint = { colour: [0.2, 0.03, 0.04], figure: 0.1, sway: 0.06 };
/** From the root of its arms to its tail, in mantle lengths. */
const GIRTHS = [0.06, 0.09, 0.07, 0.115, 0.125, 0.12, 0.105, 0.085, 0.06, 0.035, 0];

/** A giant squid that hangs in the dark with its arms spread, and watches. */
export function addGiantSquid(plot: Plot, head: Vector3, tail: Vector3): void {
  const [size, ahead] = [head.distanceTo(tail), head.clone().sub(tail).normalize()];
  const along = (share: number): Vector3 => head.clone().lerp(tail, share);
  const rows = GIRTHS.length - 1;
  tube(plot.leaf, SKIN, {
    path: trace(rows, along),
    sides: 10,
    radius: (v) => size * GIRTHS[Math.round(v * rows)],
  });
  const fin = trace(6, (share) => along(0.66 + 0.38 * share));
  addBlade(plot.leaf, SKIN, { path: fin, width: (v) => 0.36 * size * Math.sin(Math.PI * v) ** 1.3 });
  const side = plot.jitter(1).cross(ahead).normalize();
  for (let arm = 0; arm < 10; arm++) {
    const isTentacle = arm % 5 === 0;
    const out = side.clone().applyAxisAngle(ahead, (arm / 10) * TAU);
    const path = wander(plot, {
      from: along(0.03).addScaledVector(out, 0.04 * size),
      toward: ahead.clone().addScaledVector(out, 0.15),
      length: size * (isTentacle ? 1.9 : plot.random.between(0.8, 1.1)),
      steps: 16,
      kink: 0.2,
      pull: out.multiplyScalar(isTentacle ? 0.3 : 1),
    });
    const club = (v: number): number => 0.014 + 0.04 * Math.sin(Math.PI * v ** 14) - 0.012 * v ** 30;
    const width = (v: number): number => size * (isTentacle ? club(v) : 0.05 * (1 - v));
    addBlade(plot.leaf, SKIN, { path, width, sways: [1, 9] });
  }
  for (const turn of [0, 1, 2, 3]) {
    const out = side.clone().applyAxisAngle(ahead, (turn * TAU) / 4);
    for (let row = 3; row < 2 * rows - 1; row++) {
      const at = along(row / (2 * rows)).addScaledVector(out, 1.15 * size * GIRTHS[Math.round(row / 2)]);
      addLight(plot, at, 0.005 * size, LIVING.ice, 0.8);
    }
  }
  const level = ahead.clone().set(ahead.z, 0, -ahead.x).normalize();
  for (const flank of [-1, 1])
    addLight(plot, along(0.1).addScaledVector(level, 0.105 * size * flank), 0.026 * size, [1.6, 2, 1.6]);
}
