import { lerp } from '@/maths/scalar';
import type { Fight } from './types';

/** The tension at which the line snaps, and a whole hook hold. */
export const FULL = 100;
/** Shares of the limit. Pumping pays more from `from`, and most from `best`; the meter marks `shown`. */
export const BAND = { from: 0.6, best: 0.85, shown: [0.7, 0.9] } as const;

const SOFT_LIMIT = { fresh: 75, spent: 50 };

/** The tension that the fish can bear. A soft mouth bears less as it rises. */
export const limitOf = ({ soft, stamina, fullStamina }: Fight): number =>
  soft ? lerp(SOFT_LIMIT.spent, SOFT_LIMIT.fresh, stamina / fullStamina) : FULL;
