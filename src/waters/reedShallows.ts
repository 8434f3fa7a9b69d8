import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { columnOf } from './column';
import { isletAt } from './deerBanks';
import { bankOf, pier } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { offMoonPath, scatterAround, standing } from './obstacles';
import { type Patch, rolling, stillWater, within, withinAny } from './relief';
import type { DeerBank, Water } from './types';

const DOCK = pier(4.7, -8.3, 6);
const BASIN_DEPTH = 3;
/** The shelf runs on under the reeds to the west. The first cast is seen against the east, so that is left open. */
const SPUR: Patch = [-8, -3, 7];
/** Reed banks that rise out of the basin. */
const BANKS: Patch[] = [
  [-22, -20, 15],
  [-42, -40, 19],
  [25, -27, 15],
  [45, -46, 17],
  [-12, -52, 9],
];
/** Hollows in the shelf, too deep to wade. */
const POOLS: Patch[] = [
  [-19, 24, 16],
  [27, 16, 15],
  [6, 42, 14],
  [-42, 42, 11],
];

const LIES: LiePlan[] = [
  { id: 'drop-off', name: 'Drop-off', x: 0, z: -6.2 },
  { id: 'lily-pads', name: 'Lily Pads', x: -19, z: -6, floorM: 1.92 },
  { id: 'reed-edge', name: 'Reed Edge', x: 16, z: -20, floorM: 2.2 },
  { id: 'sunken-punt', name: 'Sunken Punt', x: -1, z: -27 },
  { id: 'spring-hole', name: 'Spring Hole', x: 24, z: 13, floorM: 2.7 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[0, 0], [2, 1.25]],
  [[2, 1.25], [4, 2]],
  [[4, 2], [6, 3]],
]);

/** A thigh-deep shelf around the origin, which drops away toward the moon just ahead of her. */
function depthAt(x: number, z: number): number {
  const offshore = -z - 0.32 * x - 0.6 + 0.7 * Math.sin(x * 0.55 + 0.4) + 0.25 * Math.sin(x * 1.4 + z);
  const outward = offshore - 4.2 * within(x, z, SPUR);
  const ripple = rolling(x, z, 9);
  const shelf = 0.6 + 0.03 * clamp(outward, -5, 1);
  const pooled = shelf + (1.9 + 0.4 * ripple) * withinAny(x, z, POOLS);
  const open = lerp(pooled, BASIN_DEPTH - 0.08 * (1 + ripple), smoothstep(0.3, 4.7, outward));
  return levelled(lerp(open, 0.55 + 0.15 * ripple, withinAny(x + 2 * ripple, z, BANKS)), x, z, LIES);
}

const DEER_BANK: DeerBank = {
  islets: [isletAt(-10.89, -19.44), isletAt(-18.29, -17.81), isletAt(-15.8, -25.31)],
  stands: [
    [1.35, 3.3, 1.4],
    [2.3, 3.3, 1.85],
    [2.95, 3.7, 2.35],
    [3.6, 3.65, 4.1],
  ],
};

export const REED_SHALLOWS: Water = {
  id: 'reedShallows',
  tier: 1,
  waves: [
    { heading: 2.9, wavelength: 5.3, amplitude: 0.026 },
    { heading: -2.64, wavelength: 3.1, amplitude: 0.019 },
    { heading: 2.34, wavelength: 1.9, amplitude: 0.011 },
    { heading: -3, wavelength: 1.27, amplitude: 0.009 },
    { heading: -2.14, wavelength: 0.83, amplitude: 0.004 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt: stillWater,
  obstacles: scatterAround(
    [
      ...bankOf(DOCK),
      ...DEER_BANK.islets,
      ...standing('islet', [
        [-37, 14, 3.6, 1],
        [33, 39, 4, 1.1],
      ]),
      ...standing('boulder', [
        [-9.6, -4.4, 1.1, 0.8],
        [-8.6, -3.6, 0.55, 0.35],
        [24, -26, 1.7, 1.5],
        [22.2, -25.2, 0.9, 0.6],
      ]),
    ],
    LIES,
    {
      form: 'boulder',
      seed: 11,
      count: 10,
      radius: [0.7, 1.7],
      height: [0.5, 1.4],
      paired: 0.6,
      where: (x, z) => depthAt(x, z) < 1.2 && offMoonPath(x, z),
    },
  ),
  deerBank: DEER_BANK,
  dock: DOCK,
  mooring: { x: -2.1, z: -0.2, heading: -0.15 },
  wadingStart: { x: 0, z: 0, heading: 0 },
};
