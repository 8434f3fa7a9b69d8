import { lerp, smoothstep } from '@/maths/scalar';
import { rolling } from './relief';
import type { Lie } from './types';

/** A lie, and the true metres to which its floor is levelled. Without them it keeps the ground that it has. */
export interface LiePlan extends Lie {
  floorM?: number;
}

/** A floor is level far enough out for the camera, which stands beside the lure, and then eases into the ground. */
const FLOOR = { level: 6, rim: 11.5, roll: 0.02, rollSize: 5 };

export const liesOf = (plans: readonly LiePlan[]): Lie[] =>
  plans.map(({ id, name, x, z }) => ({ id, name, x, z }));

/** The true depth at a point whose natural ground is `depth` down, once each lie has its floor. */
export function levelled(depth: number, x: number, z: number, plans: readonly LiePlan[]): number {
  let bed = depth;
  for (const plan of plans) {
    const out = Math.sqrt((x - plan.x) ** 2 + (z - plan.z) ** 2);
    if (plan.floorM === undefined || out >= FLOOR.rim) continue;
    const floor = plan.floorM * (1 + FLOOR.roll * rolling(x, z, FLOOR.rollSize));
    bed = lerp(bed, floor, smoothstep(FLOOR.rim, FLOOR.level, out));
  }
  return bed;
}
