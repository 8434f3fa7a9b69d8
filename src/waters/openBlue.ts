import { altarAt } from './altars';
import { columnOf } from './column';
import { raft } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { standing } from './obstacles';
import { flowAlong, type Patch, rolling, within } from './relief';
import type { Water } from './types';

const ALTAR = altarAt(12, -24);
/** The tallest bell buoy marks its summit. */
const SEAMOUNT: Patch = [-10, -24, 30];
const DRIFT = { bend: 1.4, speed: 0.08 };

const LIES: LiePlan[] = [
  { id: 'rafts-shadow', name: "Raft's Shadow", x: 1, z: -5.5, floorM: 174 },
  { id: 'seamount', name: 'Seamount', x: -11, z: -20.3 },
  { id: 'weed-line', name: 'Weed Line', x: 22, z: -10 },
  { id: 'buoy-chain', name: 'Buoy Chain', x: -24, z: 5, floorM: 176 },
  { id: 'bait-ball', name: 'Bait Ball', x: 8, z: 22, floorM: 190 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[1, 1], [4.5, 30]],
  [[9, 60], [12.5, 120]],
  [[17, 150], [20.5, 200]],
], [[2, 4]]);

/** Long banks of sand on an even slope, and one seamount. */
function depthAt(x: number, z: number): number {
  const banks = Math.sin((x + 0.6 * z) * 0.13 + rolling(x, z, 30));
  return levelled(170 - 0.3 * z + 9 * banks - 68 * within(x, z, SEAMOUNT), x, z, LIES);
}

export const OPEN_BLUE: Water = {
  id: 'openBlue',
  tier: 6,
  waves: [
    { heading: 2.8, wavelength: 27, amplitude: 0.3 },
    { heading: -2.75, wavelength: 15, amplitude: 0.12 },
    { heading: 2.2, wavelength: 6.7, amplitude: 0.04 },
    { heading: -2.3, wavelength: 3.1, amplitude: 0.016 },
    { heading: 3, wavelength: 1.6, amplitude: 0.007 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt: (_x, _z, out) => flowAlong(DRIFT.bend, DRIFT.speed, out),
  obstacles: [
    ALTAR,
    ...standing('buoy', [
      [SEAMOUNT[0], SEAMOUNT[1], 1.3, 4.6],
      [-12, -4, 0.8, 2.6],
      [24, -41, 1.1, 3.8],
      [36, 9, 1.2, 4.2],
      [-24.5, 1.2, 1.2, 4.2],
      [-6, 34, 1.2, 4.2],
    ]),
  ],
  altar: ALTAR,
  dock: raft(5.6, -6.5),
  mooring: { x: 0.6, z: 0, heading: 0 },
};
