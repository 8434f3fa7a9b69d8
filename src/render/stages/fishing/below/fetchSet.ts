import type { WaterId } from '@/catalogue/tiers';
import { failMissingCode } from '@/play/stores/stage';
import { REED_SHALLOWS } from '@/render/environment/underwater/sets/reedShallows';
import type { DeepSet } from '@/render/environment/underwater/sets/types';

/** A first cast is in the Shallows, so only their set comes with the lake. */
export async function fetchSet(id: WaterId): Promise<DeepSet> {
  if (id === 'reedShallows') return REED_SHALLOWS;
  const { DEEP_SETS } = await import('@/render/environment/underwater/sets').catch(failMissingCode);
  return DEEP_SETS[id];
}
