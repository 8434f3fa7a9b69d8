import { lerp, smoothstep } from '@/maths/scalar';
import { altarAt } from './altars';
import { columnOf } from './column';
import { bankOf, pier, shallowsOf } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { scatterAround, standing } from './obstacles';
import { flowAlong, type Patch, rolling, within } from './relief';
import type { Point, Water } from './types';

const ALTAR = altarAt(1, -48);
const DOCK = pier(-5.4, -6.5, 5);
const SHALLOWS = shallowsOf(DOCK);
const ARCH_Z = -33;
/** The hole that the tide has dug on its way out of the arch. */
const SCOUR: Patch = [2, -18, 14];
const CURRENT = { slack: 0.05, race: 0.6 };

/** 1 in the strait and 0 on the ledges beside it. It is tightest under the arch. */
const strait = (x: number, z: number): number =>
  smoothstep(13 + 0.3 * Math.abs(z - ARCH_Z), 4, Math.abs(x - 1));

const LIES: LiePlan[] = [
  { id: 'drowned-columns', name: 'Drowned Columns', x: 0.3, z: -5.5, floorM: 44 },
  { id: 'arch', name: 'Arch', x: 1, z: -32, floorM: 48 },
  { id: 'oyster-ledge', name: 'Oyster Ledge', x: -19, z: -3, floorM: 13 },
  { id: 'eelgrass', name: 'Eelgrass', x: 20, z: 2, floorM: 11.6 },
  { id: 'tide-rip', name: 'Tide Rip', x: 1, z: 21, floorM: 41 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[0, 0], [3, 10]],
  [[5.5, 15], [8.5, 30]],
  [[11, 38], [14, 50]],
], [[1.5, 1.5]]);

function depthAt(x: number, z: number): number {
  const roll = rolling(x, z, 10);
  const depth = lerp(6 + 3 * roll, 36, strait(x + 2 * roll, z)) + 14 * within(x, z, SCOUR);
  return lerp(levelled(depth, x, z, LIES), 1.4, within(x, z, SHALLOWS));
}

function currentAt(x: number, z: number, out: Point): Point {
  const race = strait(x, z) * smoothstep(48, 4, Math.abs(z - ARCH_Z));
  return flowAlong(0.0003 * x * (z - ARCH_Z), lerp(CURRENT.slack, CURRENT.race, race), out);
}

export const BRACKISH_NARROWS: Water = {
  id: 'brackishNarrows',
  tier: 4,
  waves: [
    { heading: 3.1, wavelength: 7.5, amplitude: 0.055 },
    { heading: 0.2, wavelength: 3.6, amplitude: 0.026 },
    { heading: 2.5, wavelength: 2.4, amplitude: 0.02 },
    { heading: -2.4, wavelength: 1.5, amplitude: 0.011 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt,
  obstacles: scatterAround(
    [
      ALTAR,
      ...bankOf(DOCK),
      ...standing('archPier', [
        [-7.5, ARCH_Z, 2.6, 13],
        [9.5, ARCH_Z, 2.6, 13],
      ]),
      // What is left of the colonnade that led to the arch.
      ...standing('column', [
        [8.6, -5, 0.95, 2.4],
        [8.6, -11.5, 0.95, 6.6],
        [8.6, -18, 0.95, 3.6],
        [8.6, -24.5, 0.95, 6.6],
        [-6.6, -13, 0.95, 4.4],
        [-6.6, -19.2, 0.95, 6.6],
        [-6.6, -25.2, 0.95, 1.8],
        [8.6, 8, 0.95, 1.3],
        [8.6, 21, 0.95, 6.6],
        [-6.6, 27, 0.95, 4],
      ]),
      ...standing('stack', [
        [-22, -35, 7.5, 24],
        [-31, -28, 7, 18],
        [-23, -12, 5, 14],
        [-27.5, -8, 3.2, 7],
        [25, -38, 8, 27],
        [34, -32, 6, 17],
        [24, -15, 5.4, 16],
        [27, -9.5, 3, 6],
        [-39, 13, 8, 23],
        [-33, 21, 4.6, 11],
        [36, 14, 7.5, 21],
        [31, 22, 4, 9],
        [-19, 42, 6, 18],
        [19, 43, 6.5, 22],
      ]),
    ],
    LIES,
    { form: 'column', seed: 41, count: 7, radius: [0.9, 1], height: [1, 6], where: (x) => Math.abs(x) > 14 },
    {
      form: 'boulder',
      seed: 42,
      count: 9,
      radius: [1.2, 2.8],
      height: [1, 3],
      paired: 0.5,
      where: (x) => Math.abs(x) > 14,
    },
  ),
  altar: ALTAR,
  dock: DOCK,
  mooring: { x: -1.2, z: 0, heading: 0.04 },
};
