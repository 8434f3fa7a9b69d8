import { clamp } from '@/maths/scalar';

export interface Outing {
  score: number;
  sanity: number;
  normalCount: number;
  cursedCount: number;
}

export type DepthLabel = 'Shallows' | 'Black Tide' | 'Cursed Depths';

export const FULL_SANITY = 100;
export const LOW_SANITY = 35;
export const SANITY_CHANGE = { normalCatch: 3, cursedCatch: -12, snappedLine: -6, release: 3 } as const;
const MOST_CURSED_SHARE = 0.52;

const BLACK_TIDE_FISH = 10;
const CURSED_DEPTHS_CATCHES = 3;
/** The cursed share reaches its cap at this many common fish's worth. */
const FULL_CURSE_FISH = 60;

export const createOuting = (): Outing => ({ score: 0, sanity: FULL_SANITY, normalCount: 0, cursedCount: 0 });

export const commonWorth = (tier: number): number => 6 * (tier + 1);

export const isDreadful = ({ sanity }: Outing): boolean => sanity < LOW_SANITY;

/** From 0, with sanity enough, to 1 with none. */
export const dreadOf = ({ sanity }: Outing): number => clamp(1 - sanity / LOW_SANITY);

export function changeSanity(outing: Outing, by: number): void {
  outing.sanity = clamp(outing.sanity + by, 0, FULL_SANITY);
}

export function depthLabelOf({ score, cursedCount }: Outing, tier: number): DepthLabel {
  if (cursedCount >= CURSED_DEPTHS_CATCHES) return 'Cursed Depths';
  return score >= BLACK_TIDE_FISH * commonWorth(tier) ? 'Black Tide' : 'Shallows';
}

/** The chance that the next fish to arrive is cursed. */
export function cursedShare(outing: Outing, tier: number): number {
  const earned = clamp(outing.score / (FULL_CURSE_FISH * commonWorth(tier)));
  return MOST_CURSED_SHARE * (isDreadful(outing) ? 1 : earned);
}
