import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { scatter } from '../dressing/scatter';
import { addSheet, type Paint } from '../shapes/sheets';
import type { Site } from '../Site';
import { addSheen, lieOf } from './sheens';

/** The colour is that of the fire inside it. */
const BASALT: Paint = { colour: [0.9, 0.3, 0.06], glow: 0.12, figure: 0.3 };
const COLUMN_RADIUS = 0.62;
/** Metres. Any nearer, and they would blur the edge that the skiff stops at. */
const OFF_THE_MONOLITH = 2.7;
const SPIRAL = { arms: 3, lamps: 46, radius: 5 };

function addSpiral(site: Site, random: Random): void {
  const { x, z } = lieOf(site, 'throat');
  addSheen(site, { x, z, radius: 5, colour: [0.1, 1.2, 2], froth: 0.45 });
  for (let lamp = 0; lamp < SPIRAL.arms * SPIRAL.lamps; lamp++) {
    const share = (lamp + 1) / (SPIRAL.arms * SPIRAL.lamps);
    const [angle, out] = [TAU * (lamp / SPIRAL.arms + 0.9 * share), SPIRAL.radius * share];
    const spot = { x: x + out * Math.sin(angle), z: z + out * Math.cos(angle) };
    addSheen(site, { ...spot, radius: random.between(0.08, 0.17), colour: [0.08, 0.6, 1], froth: 1.3 });
  }
}

/** The top of the stair: columns that barely clear the water, and so pass under the skiff's floor. */
function addColumnTops(site: Site, random: Random): void {
  const stair = lieOf(site, 'basalt-stair');
  for (let row = 0; row < 5; row++) {
    for (let step = -5; step <= 5; step++) {
      const x = stair.x + Math.sqrt(3) * COLUMN_RADIUS * (step + (row % 2) / 2);
      const z = stair.z + 1.5 + 1.5 * COLUMN_RADIUS * row;
      if (!random.chance(0.15 + 0.17 * row) || !site.isOpenWater(x, z, OFF_THE_MONOLITH)) continue;
      const top = random.between(0.02, 0.035);
      for (let face = 0; face < 6; face++) {
        addSheet(site.builders.glass, 1, 2, BASALT, ({ at, grain }, u, v) => {
          const [angle, reach] = [((face + u) * TAU) / 6, v === 1 ? 0 : 0.93 * COLUMN_RADIUS];
          at.set(x + reach * Math.sin(angle), v ? top : 0, z + reach * Math.cos(angle));
          grain.set(v === 0.5 ? 1 : 0, 0);
        });
      }
    }
  }
}

export function addAbyssLies(site: Site): void {
  const random = new Random(81);
  const [whale, smokers, lilies] = ['whale-fall', 'black-smokers', 'sea-lilies'].map((id) => lieOf(site, id));
  addSpiral(site, random);
  addColumnTops(site, random);
  for (const step of [-1, 0, 1])
    addSheen(site, {
      x: whale.x + 2.5 * step,
      z: whale.z - 2 * step,
      radius: 4.5,
      colour: [0.5, 0.9, 0.75],
      froth: 0.5,
      shade: 0.3,
    });
  addSheen(site, { ...smokers, radius: 6.5, colour: [7, 0.5, 0.08], froth: 0.55 });
  for (const spot of scatter(random, [smokers.x, smokers.z, 4], 7))
    addSheen(site, { ...spot, radius: 1.4, colour: [0.7, 0.16, 0.06], froth: 0.9 });
  for (const spot of scatter(random, [lilies.x, lilies.z, 6], site.count(320)))
    addSheen(site, { ...spot, radius: random.between(0.08, 0.22), colour: [0.8, 0.6, 0.3], froth: 1.2 });
}
