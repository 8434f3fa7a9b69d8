import { lerp, smoothstep } from '@/maths/scalar';
import { columnOf } from './column';
import { bankOf, pier, shallowsOf } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { offMoonPath, scatterAround, standing } from './obstacles';
import { flowAlong, rolling, within } from './relief';
import type { Point, Water } from './types';

const DOCK = pier(-5.2, -7, 5);
const SHALLOWS = shallowsOf(DOCK);
const MEANDER = { reach: 11, perMetre: 0.06 };
const CURRENT = { slack: 0.26, midstream: 0.44 };

const channelX = (z: number): number => 5 + MEANDER.reach * Math.sin(z * MEANDER.perMetre);
/** 1 in midstream and 0 on the gravel bars. The channel fans out as it leaves the fall. */
const midstream = (x: number, z: number): number => smoothstep(24 + 0.2 * z, 2, Math.abs(x - channelX(z)));

const LIES: LiePlan[] = [
  { id: 'deep-run', name: 'Deep Run', x: -0.2, z: -5.4, floorM: 8.8 },
  { id: 'boulder-eddy', name: 'Boulder Eddy', x: 17, z: -16.5, floorM: 5.8 },
  { id: 'gravel-bar', name: 'Gravel Bar', x: -20, z: -8, floorM: 4.5 },
  { id: 'plunge-pool', name: 'Plunge Pool', x: -4.5, z: -34, floorM: 9.7 },
  { id: 'cut-bank', name: 'Cut Bank', x: 28.5, z: 4, floorM: 7.9 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[0, 0], [2.3, 3]],
  [[3.3, 4], [5.6, 6]],
  [[6.6, 7], [8.9, 10]],
]);

/** One winding channel, between gravel bars that braid downstream. */
function depthAt(x: number, z: number): number {
  const bars = 2.2 + 1.2 * rolling(x * 1.6, z * 0.6, 14);
  const river = lerp(bars, 9 + rolling(x, z, 12), midstream(x, z));
  return lerp(levelled(river, x, z, LIES), 0.9, within(x, z, SHALLOWS));
}

function currentAt(x: number, z: number, out: Point): Point {
  const bend = MEANDER.reach * MEANDER.perMetre * Math.cos(z * MEANDER.perMetre);
  return flowAlong(bend, lerp(CURRENT.slack, CURRENT.midstream, midstream(x, z)), out);
}

export const RIVER_MOUTH: Water = {
  id: 'riverMouth',
  tier: 2,
  waves: [
    { heading: 2.75, wavelength: 4.4, amplitude: 0.034 },
    { heading: 3.1, wavelength: 2.6, amplitude: 0.024 },
    { heading: 2.3, wavelength: 1.7, amplitude: 0.015 },
    { heading: -2.7, wavelength: 1.1, amplitude: 0.009 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt,
  obstacles: scatterAround(
    [
      ...bankOf(DOCK),
      ...standing('boulder', [
        [8.5, -8.5, 2.1, 1.9],
        [6.8, -6.9, 0.9, 0.6],
        [10.6, -7.2, 1.3, 1],
        [-8.5, -17.5, 2.7, 2.7],
        [-5.7, -16.6, 1.2, 0.8],
        [6.5, -22, 1.6, 1.2],
        [17, -23, 3.4, 3.8],
        [20.5, -21, 2, 1.8],
        [-1.5, -31, 1.4, 0.9],
      ]),
      // The jaws of the race.
      ...standing('stack', [
        [-22, -40, 6.5, 11],
        [-29.5, -36, 4.8, 7.5],
        [-15.5, -43, 3.4, 5],
        [17, -46, 5.5, 9.5],
        [24, -43, 4.2, 6],
      ]),
      ...standing('islet', [
        [36, 4, 4.4, 1.3],
        [-33, 30, 4, 1.2],
        [-38, -8, 3.4, 1.1],
      ]),
    ],
    LIES,
    {
      form: 'boulder',
      seed: 21,
      count: 9,
      radius: [0.9, 2],
      height: [0.6, 1.6],
      paired: 0.6,
      where: (x, z) => z < -20 && Math.abs(x) < 28,
    },
    {
      form: 'boulder',
      seed: 22,
      count: 27,
      radius: [1, 3.2],
      height: [0.8, 3.2],
      paired: 0.6,
      where: offMoonPath,
    },
  ),
  dock: DOCK,
  mooring: { x: -1.6, z: 0, heading: 0.05 },
};
