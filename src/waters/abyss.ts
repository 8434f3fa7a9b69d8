import { smoothstep } from '@/maths/scalar';
import { raft } from './docks';
import { standing } from './obstacles';
import { rolling, stillWater } from './relief';
import type { Water } from './types';

/** The throat of the volcano. The monoliths stand round it. */
const THROAT = { x: 0, z: -8, radius: 62 };

/** A funnel that winds down in one terrace. */
function depthAt(x: number, z: number): number {
  const out = Math.sqrt((x - THROAT.x) ** 2 + (z - THROAT.z) ** 2);
  const winding = Math.sin(Math.atan2(z - THROAT.z, x - THROAT.x) + out * 0.3) * smoothstep(0, 14, out);
  return 1250 + 2550 * smoothstep(THROAT.radius, 0, out) + 150 * winding + 40 * rolling(x, z, 15);
}

export const ABYSS: Water = {
  id: 'abyss',
  tier: 8,
  waves: [
    { heading: 3, wavelength: 19, amplitude: 0.012 },
    { heading: -2.2, wavelength: 7.7, amplitude: 0.004 },
  ],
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
