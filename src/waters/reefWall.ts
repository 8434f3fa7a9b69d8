import { lerp, smoothstep } from '@/maths/scalar';
import { altarAt } from './altars';
import { columnOf } from './column';
import { bankOf, pier } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { offMoonPath, scatterAround, standing } from './obstacles';
import { type Patch, rolling, stillWater, within, withinAny } from './relief';
import type { Water } from './types';

const ALTAR = altarAt(10, -24);
const DOCK = pier(5.2, -6, 6);
/** Towers of reef that stand off the wall, and a hole that sinks through the shelf. */
const PINNACLES: Patch[] = [
  [-24, -36, 11],
  [27, -40, 10],
  [-13, -27, 7],
];
const SINKHOLE: Patch = [30, 30, 8];
/** Metres from the lip of the wall to its foot. */
const WALL_RUN = 4.5;

const LIES: LiePlan[] = [
  { id: 'wall', name: 'Wall', x: -0.6, z: -8.8 },
  { id: 'coral-garden', name: 'Coral Garden', x: 22, z: 2, floorM: 18 },
  { id: 'anemone-bed', name: 'Anemone Bed', x: -23, z: -2, floorM: 23 },
  { id: 'pinnacle', name: 'Pinnacle', x: -6, z: -26 },
  { id: 'blue-hole', name: 'Blue Hole', x: -18, z: 22, floorM: 80 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[1, 1], [4.2, 20]],
  [[7.2, 30], [10.4, 55]],
  [[13.4, 70], [16.6, 100]],
], [[2, 2]]);

/** The shelf ends in spurs and grooves, and one bay brings the wall in under the skiff. */
function depthAt(x: number, z: number): number {
  const spurs = -10 - 0.006 * x * x + 2.2 * Math.sin(x * 0.3 + 0.6) + 0.8 * Math.sin(x * 0.83);
  const edge = lerp(spurs, -0.8, smoothstep(4.6, 1.2, x) * smoothstep(-10.5, -7.5, x));
  const beyond = Math.max(smoothstep(0, WALL_RUN, edge - z), 0.7 * within(x, z, SINKHOLE) ** 2);
  const drop = beyond * (1 - smoothstep(0, 0.7, withinAny(x, z, PINNACLES)));
  return levelled(lerp(1.55 + 0.35 * rolling(x, z, 7), 95 + 5 * rolling(x, z, 17), drop), x, z, LIES);
}

export const REEF_WALL: Water = {
  id: 'reefWall',
  tier: 5,
  waves: [
    { heading: 3, wavelength: 10.5, amplitude: 0.06 },
    { heading: -2.7, wavelength: 4.9, amplitude: 0.026 },
    { heading: 2.4, wavelength: 2.3, amplitude: 0.011 },
    { heading: -2.2, wavelength: 1.3, amplitude: 0.005 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt: stillWater,
  obstacles: scatterAround(
    [
      ALTAR,
      ...bankOf(DOCK),
      ...standing('coralRock', [
        [-11.5, -9, 2, 2.6],
        [-24, -36, 3.6, 6.5],
        [-20.4, -34.6, 1.6, 2.4],
        [27, -40, 3.2, 5.2],
        [17, -9, 1.6, 2],
        [-13, -27, 1.7, 2.2],
      ]),
    ],
    LIES,
    {
      form: 'coralRock',
      seed: 51,
      count: 11,
      radius: [1.2, 3],
      height: [1.4, 4.6],
      paired: 0.4,
      where: (x, z) => depthAt(x, z) < 2 && offMoonPath(x, z),
    },
  ),
  altar: ALTAR,
  dock: DOCK,
  mooring: { x: 0.8, z: -3, heading: -0.08 },
};
