import { lerp, smoothstep } from '@/maths/scalar';
import { altarAt } from './altars';
import { columnOf } from './column';
import { isletAt } from './deerBanks';
import { bankOf, pier, shallowsOf } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { offMoonPath, scatterAround, standing } from './obstacles';
import { rolling, stillWater, within } from './relief';
import type { DeerBank, Water } from './types';

const ALTAR = altarAt(-3, -33);
const DOCK = pier(5, -6, 5);
const SHALLOWS = shallowsOf(DOCK);

const LIES: LiePlan[] = [
  { id: 'old-creek', name: 'Old Creek', x: 0, z: -5.6, floorM: 22.5 },
  { id: 'fallen-trunk', name: 'Fallen Trunk', x: 17, z: -17, floorM: 13 },
  { id: 'great-roots', name: 'Great Roots', x: -1, z: -24, floorM: 24 },
  { id: 'duckweed', name: 'Duckweed', x: -22, z: -6, floorM: 5.7 },
  { id: 'stump-field', name: 'Stump Field', x: -14, z: 16, floorM: 19.4 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[0, 0], [2.6, 4]],
  [[4.6, 6], [7.2, 14]],
  [[9.2, 18], [11.8, 25]],
]);

/** A hummocked forest floor, cut by the forks of the creek that once drained it. */
function depthAt(x: number, z: number): number {
  const creek = x + 4 - 5 * Math.sin(z * 0.11);
  const fork = Math.max(z + 12, 0) * 0.62;
  const gully = smoothstep(11, 0, Math.abs(Math.abs(creek) - fork));
  const floor = 8 + 4.5 * rolling(x, z, 11);
  return lerp(levelled(lerp(floor, 24, gully), x, z, LIES), 1.2, within(x, z, SHALLOWS));
}

const DEER_BANK: DeerBank = {
  islets: [isletAt(-14.51, -23.17), isletAt(-21.9, -21.8), isletAt(-18.61, -29.3)],
  stands: [
    [1.6, 3.6, 1.45],
    [2.35, 3.4, 1.9],
    [3.1, 3.35, 3.6],
  ],
};

export const DROWNED_FOREST: Water = {
  id: 'drownedForest',
  tier: 3,
  waves: [
    { heading: 2.4, wavelength: 6.1, amplitude: 0.016 },
    { heading: -2.5, wavelength: 3.4, amplitude: 0.009 },
    { heading: 1.7, wavelength: 1.8, amplitude: 0.004 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt: stillWater,
  obstacles: scatterAround(
    [
      ALTAR,
      ...bankOf(DOCK),
      ...DEER_BANK.islets,
      ...standing('deadTree', [
        [-7, -7.5, 1.5, 13],
        [-4.6, -16, 1.1, 11],
        [8, -14, 1.7, 15],
        [4.6, -24, 1, 10],
        [-12.5, -14, 0.9, 4],
        [-10, -27, 2.1, 18],
        [-9.5, 3, 1.2, 11],
        [14, -5, 1.2, 12],
      ]),
      // The stump that the fallen trunk broke from, and then those of the stump field.
      ...standing('deadTree', [
        [17.5, -22.5, 1.3, 2.4],
        [-13, 20.8, 1.1, 1.8],
        [-17.6, 12, 0.8, 1.4],
        [-10.8, 11.6, 0.9, 2.6],
      ]),
    ],
    LIES,
    { form: 'deadTree', seed: 31, count: 55, radius: [0.8, 1.9], height: [7, 18], where: offMoonPath },
    { form: 'deadTree', seed: 32, count: 10, radius: [0.6, 1.1], height: [1.4, 3.6] },
  ),
  altar: ALTAR,
  deerBank: DEER_BANK,
  dock: DOCK,
  mooring: { x: 1.2, z: 0, heading: -0.05 },
};
