import { TIERS } from '@/catalogue/tiers';
import { lerp } from '@/maths/scalar';

/** True metres at which the second round is fought. */
const LAIR_M = 3200;

/** The water whose depths a sounding is passing. */
export const tierAt = (passing: number): number => Math.min(Math.floor(passing) + 1, TIERS.length);

/** True metres. A sounding spends as long in each water's depths as in any other's. */
export function depthAt(passing: number): number {
  const tier = tierAt(passing);
  const [top, bottom] = TIERS[tier - 1].depthM;
  return lerp(top, Math.min(bottom, LAIR_M), passing - (tier - 1));
}
