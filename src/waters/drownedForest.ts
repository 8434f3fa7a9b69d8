import { lerp, smoothstep } from '@/maths/scalar';
import { altarAt } from './altars';
import { isletAt } from './deerBanks';
import { bankOf, pier, shallowsOf } from './docks';
import { offMoonPath, scatterAround, standing } from './obstacles';
import { rolling, stillWater, within } from './relief';
import type { DeerBank, Water } from './types';

const ALTAR = altarAt(-3, -33);
const DOCK = pier(5, -6, 5);
const SHALLOWS = shallowsOf(DOCK);

/** A hummocked forest floor, cut by the forks of the creek that once drained it. */
function depthAt(x: number, z: number): number {
  const creek = x + 4 - 5 * Math.sin(z * 0.11);
  const fork = Math.max(z + 12, 0) * 0.62;
  const gully = smoothstep(11, 0, Math.abs(Math.abs(creek) - fork));
  const floor = 8 + 4.5 * rolling(x, z, 11);
  return lerp(lerp(floor, 24, gully), 1.2, within(x, z, SHALLOWS));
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
    ],
    { form: 'deadTree', seed: 31, count: 55, radius: [0.8, 1.9], height: [7, 18], where: offMoonPath },
    { form: 'deadTree', seed: 32, count: 14, radius: [0.6, 1.1], height: [1.4, 3.6] },
  ),
  altar: ALTAR,
  deerBank: DEER_BANK,
  dock: DOCK,
  mooring: { x: 1.2, z: 0, heading: -0.05 },
};
