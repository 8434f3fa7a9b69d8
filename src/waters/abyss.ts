import { smoothstep } from '@/maths/scalar';
import { columnOf } from './column';
import { raft } from './docks';
import { levelled, type LiePlan, liesOf } from './lies';
import { standing } from './obstacles';
import { rolling, stillWater } from './relief';
import type { Water } from './types';

/** The throat of the volcano. The monoliths stand round it. */
const THROAT = { x: 0, z: -8, radius: 62 };

const LIES: LiePlan[] = [
  { id: 'throat', name: 'Throat', x: 0.3, z: -5.6, floorM: 3880 },
  { id: 'whale-fall', name: 'Whale Fall', x: 19, z: -14, floorM: 3100 },
  { id: 'black-smokers', name: 'Black Smokers', x: -14, z: -21, floorM: 3000 },
  { id: 'sea-lilies', name: 'Sea Lilies', x: -22, z: 12, floorM: 2500 },
  { id: 'basalt-stair', name: 'Basalt Stair', x: 3, z: 26, floorM: 1750 },
];

// prettier-ignore
const COLUMN = columnOf([
  [[9, 600], [12.5, 1300]],
  [[18, 1500], [21.5, 2200]],
  [[27, 2700], [30.5, 4000]],
], [[3, 30]]);

/** A funnel that winds down in one terrace. */
function depthAt(x: number, z: number): number {
  const out = Math.sqrt((x - THROAT.x) ** 2 + (z - THROAT.z) ** 2);
  const winding = Math.sin(Math.atan2(z - THROAT.z, x - THROAT.x) + out * 0.3) * smoothstep(0, 14, out);
  const funnel = 1250 + 2550 * smoothstep(THROAT.radius, 0, out) + 150 * winding + 40 * rolling(x, z, 15);
  return levelled(funnel, x, z, LIES);
}

export const ABYSS: Water = {
  id: 'abyss',
  tier: 8,
  waves: [
    { heading: 3, wavelength: 19, amplitude: 0.012 },
    { heading: -2.2, wavelength: 7.7, amplitude: 0.004 },
  ],
  column: COLUMN,
  lies: liesOf(LIES),
  depthAt,
  currentAt: stillWater,
  obstacles: standing('monolith', [
    [-13, -33, 4.6, 30],
    [-18.4, -30, 2.2, 10],
    [15, -40, 5.4, 40],
    [10.6, -35.6, 1.8, 7],
    [33, -19, 4, 22],
    [-38, -12, 5, 34],
    [37, 16, 5.4, 36],
    [-27, 25, 4, 21],
    [-23, 27.4, 1.8, 8],
    [6, 37, 5, 32],
  ]),
  dock: raft(5.6, -6),
  mooring: { x: 0.6, z: 0, heading: 0 },
};
