import { REED_SHALLOWS } from './reedShallows';
import type { Water } from './types';

export const waterOf = (tier: number): Water => ({
  ...REED_SHALLOWS,
  tier,
  wadingStart: tier === 1 ? REED_SHALLOWS.wadingStart : undefined,
});
