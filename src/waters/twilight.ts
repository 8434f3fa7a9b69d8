import { altarAt } from './altars';
import { columnOf } from './column';
import { raft } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { offMoonPath, scatterAround, standing } from './obstacles';
import { type Patch, rolling, withinAny } from './relief';
import type { Point, Water } from './types';

const ALTAR = altarAt(4, -28);
/** The peaks that the tallest spires stand on. */
const PEAKS: Patch[] = [
  [-15, -27, 20],
  [19, -33, 20],
  [35, 12, 22],
  [-35, 17, 22],
  [3, 39, 18],
];
const GYRE_PER_SECOND = 0.003;

const LIES: LiePlan[] = [
  { id: 'canyon', name: 'Canyon', x: 0, z: -5.5, floorM: 920 },
  { id: 'lava-caves', name: 'Lava Caves', x: -15, z: -19, floorM: 370 },
  { id: 'sponge-ridge', name: 'Sponge Ridge', x: 18, z: -21, floorM: 560 },
  { id: 'jelly-bloom', name: 'Jelly Bloom', x: 20, z: 7, floorM: 820 },
  { id: 'cold-seep', name: 'Cold Seep', x: -16, z: 14, floorM: 960 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[7, 200], [10.5, 350]],
  [[15, 400], [18.5, 600]],
  [[23, 750], [26.5, 1000]],
], [[3, 20]]);

/** Knife ridges and canyons. */
function depthAt(x: number, z: number): number {
  const canyons = 520 + 460 * Math.abs(rolling(x, z, 26));
  return levelled(canyons + (210 - canyons) * withinAny(x, z, PEAKS), x, z, LIES);
}

function currentAt(x: number, z: number, out: Point): Point {
  out.x = -z * GYRE_PER_SECOND;
  out.z = x * GYRE_PER_SECOND;
  return out;
}

export const TWILIGHT: Water = {
  id: 'twilight',
  tier: 7,
  waves: [
    { heading: -2.8, wavelength: 17, amplitude: 0.09 },
    { heading: 2.5, wavelength: 7.3, amplitude: 0.035 },
    { heading: -2.1, wavelength: 3.3, amplitude: 0.013 },
    { heading: 2.9, wavelength: 1.7, amplitude: 0.005 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt,
  obstacles: scatterAround(
    [
      ALTAR,
      ...standing('spire', [
        [-15, -27, 3.4, 19],
        [-11.6, -25, 1.7, 8],
        [-18.4, -24.6, 1.9, 11],
        [19, -33, 4, 23],
        [14.6, -31.6, 2, 10],
        [9, -12.5, 1.5, 7],
        [10.4, -11.2, 0.9, 3.2],
        [-11, -13.5, 1, 4],
        [35, 12, 4, 21],
        [-35, 17, 3.8, 22],
        [3, 39, 3.4, 18],
      ]),
    ],
    LIES,
    {
      form: 'spire',
      seed: 71,
      count: 23,
      radius: [1.1, 2.8],
      height: [4, 15],
      paired: 0.7,
      where: offMoonPath,
    },
  ),
  altar: ALTAR,
  dock: raft(-5.6, -6.5),
  mooring: { x: -0.6, z: 0, heading: 0 },
};
