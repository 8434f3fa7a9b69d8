import { lerp, smoothstep } from '@/maths/scalar';
import { altarAt } from './altars';
import { bankOf, pier } from './docks';
import { offMoonPath, scatterAround, standing } from './obstacles';
import { type Patch, rolling, stillWater, withinAny } from './relief';
import type { Water } from './types';

const ALTAR = altarAt(10, -24);
const DOCK = pier(5.2, -6, 6);
/** Towers of reef that stand off the wall, and holes that sink through the shelf. */
const PINNACLES: Patch[] = [
  [-24, -36, 11],
  [27, -40, 10],
];
const BLUE_HOLES: Patch[] = [
  [-24, 24, 11],
  [30, 30, 8],
];

/** The shelf ends in spurs and grooves a cast's length ahead of the start. */
function depthAt(x: number, z: number): number {
  const edge = -10 - 0.006 * x * x + 2.2 * Math.sin(x * 0.3 + 0.6) + 0.8 * Math.sin(x * 0.83);
  const beyond = Math.max(smoothstep(0, 22, edge - z), 0.7 * withinAny(x, z, BLUE_HOLES) ** 2);
  const drop = beyond * (1 - smoothstep(0, 0.7, withinAny(x, z, PINNACLES)));
  return lerp(1.55 + 0.35 * rolling(x, z, 7), 92 + 8 * rolling(x, z, 17), drop);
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
      ]),
    ],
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
  mooring: { x: 0.8, z: 0, heading: -0.08 },
};
