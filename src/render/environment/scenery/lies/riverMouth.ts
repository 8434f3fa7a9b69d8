import type { Vector3 } from 'three';
import { Random } from '@/maths/random';
import type { Patch } from '@/waters/relief';
import { createTuft } from '../dressing/blades';
import { addCopy, type Paint } from '../shapes/sheets';
import { point, trace, tube } from '../shapes/sweep';
import type { Site } from '../Site';
import { addFoamMark } from './foamMarks';

/** Where the fall's water is driven under, round the Plunge Pool. */
export const PLUNGES: Patch[] = [
  [-11, -35, 1.5],
  [-9, -39, 1.9],
  [-4.4, -40.6, 2.2],
  [-0.2, -38.4, 1.9],
  [1.8, -34.4, 1.4],
];
export const EDDY: Patch = [17, -16.2, 3.6];
export const CUT_BANK: Patch = [36, 4, 4.4];

/** The x and z of each line of foam down the Deep Run. */
const SEAMS = [
  [-3, -8],
  [2.6, -6],
  [3.9, -12],
  [-1.9, -16],
];
const ROOT: Paint = { colour: [0.3, 0.22, 0.14], figure: 0.2 };
const GRASS = { blades: 14, cattails: 0, joints: 3, radius: 0.35, foot: -0.1, top: 1, width: 0.05 };

/** Roots and grass that trail from the islet's west side. */
function overhangCutBank(site: Site): void {
  const [x, z, radius] = CUT_BANK;
  const random = new Random(5);
  const grass = createTuft(random, GRASS);
  for (let bearing = -1; bearing < 1; bearing += 0.11) {
    const on = (out: number, y: number): Vector3 =>
      point(x - out * Math.cos(bearing), y, z + out * Math.sin(bearing));
    const [reach, arch] = [random.between(1, 2.2), random.between(0.2, 0.6)];
    const path = trace(5, (v) =>
      on(radius - 0.9 + reach * v, 0.55 - v * v + arch * Math.sin(v * Math.PI)).add(
        point(0, 0, arch * v * v),
      ),
    );
    tube(site.builders.leaves, ROOT, { path, sides: 4, radius: (v) => 0.08 - 0.05 * v });
    addCopy(site.builders.leaves, grass, {
      ...on(radius - 0.55, 0.3),
      turn: 40 * bearing,
      scale: 0.6 + arch,
    });
  }
  addFoamMark(site, [x - radius - 2, z, 4.4], { shade: 0.9, stretch: 1.4 });
}

/** How each lie of the River Mouth shows on the surface. */
export function dressRiverMouth(site: Site): void {
  for (const [x, z] of SEAMS)
    addFoamMark(site, [x, z, 0.5], { foam: (out) => 0.85 - 0.3 * out, stretch: 12, runs: true });
  addFoamMark(site, EDDY, {
    foam: (out, angle) => 0.5 + 0.42 * Math.sin(2 * angle + 11 * out),
    rings: 10,
    sides: 24,
  });
  addFoamMark(site, [-20, -8, 6], {
    foam: (out, angle) => 0.62 + 0.24 * Math.sin(20 * out * Math.cos(angle) + 3 * out * Math.sin(angle)),
    rings: 12,
    sides: 28,
    runs: true,
  });
  for (const [x, z, radius] of PLUNGES)
    addFoamMark(site, [x, z + 1, 1.7 * radius], { foam: (out) => 1.5 - out, stretch: 1.5, runs: true });
  overhangCutBank(site);
}
