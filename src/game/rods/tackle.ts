import {
  MAX_LEVEL,
  ROD_BY_ID,
  RODS,
  type Rod,
  type RodId,
  type RodLevel,
  type RodStats,
} from '@/catalogue/rods';
import { TIERS, tierOf, type Tier } from '@/catalogue/tiers';

/** The level of each rod she owns. A rod that is absent is not owned. */
export type OwnedRods = Readonly<Record<string, number>>;

/** The tier that must be open before each rod is for sale. */
const SOLD_FROM_TIER: Record<RodId, number> = {
  reedcutter: 1,
  rivermark: 2,
  ironwake: 4,
  stillwater: 4,
  moonthread: 4,
};

/** A rod more sensitive than the first one lengthens the bite, and the tells, by this much a point. */
const SENSITIVITY = { base: 20, perPoint: 0.005 };

export const keennessOf = (rod: RodStats): number =>
  1 + (rod.sensitivity - SENSITIVITY.base) * SENSITIVITY.perPoint;

export const levelOf = (rods: OwnedRods, id: RodId): number => Math.min(rods[id] ?? 0, MAX_LEVEL);

/** A rod that is not owned is shown as it would be bought. */
export const statsOf = (rods: OwnedRods, id: RodId): RodLevel =>
  ROD_BY_ID[id].levels[Math.max(levelOf(rods, id), 1) - 1];

export function deepestTierAt(reachM: number): number {
  let deepest = 0;
  for (const tier of TIERS) if (tier.reachM <= reachM) deepest = tier.number;
  return deepest;
}

export function deepestOpenTier(rods: OwnedRods): number {
  const owned = RODS.filter((rod) => levelOf(rods, rod.id) > 0);
  return Math.max(1, ...owned.map((rod) => deepestTierAt(statsOf(rods, rod.id).reachM)));
}

export interface Opener {
  rod: Rod;
  level: number;
  /** Points for every level between the one she has and that one. */
  cost: number;
}

/** The cheapest way to a closed tier, by a rod that she has or that is sold before that tier. */
export function openerOf(rods: OwnedRods, tier: number): Opener {
  const usable = RODS.filter(({ id }) => levelOf(rods, id) > 0 || SOLD_FROM_TIER[id] < tier);
  const ways = usable.flatMap((rod) => {
    const level = rod.levels.findIndex((each) => each.reachM >= tierOf(tier).reachM) + 1;
    const cost = rod.levels.slice(levelOf(rods, rod.id), level).reduce((total, each) => total + each.cost, 0);
    return level > 0 ? [{ rod, level, cost }] : [];
  });
  return ways.reduce((cheapest, way) => (way.cost < cheapest.cost ? way : cheapest));
}

export const isTooLight = (stats: RodLevel, tier: number): boolean =>
  stats.strengthKg < tierOf(tier).strengthKg;

export type Quote =
  | { kind: 'maxed' }
  | { kind: 'locked'; next: RodLevel; needs: Tier }
  | { kind: 'short'; next: RodLevel; missing: number }
  | { kind: 'affordable'; next: RodLevel };

/** Whether she can buy a rod's next level, and if not, why. */
export function quoteUpgrade(rods: OwnedRods, points: number, id: RodId): Quote {
  const level = levelOf(rods, id);
  if (level === MAX_LEVEL) return { kind: 'maxed' };
  const next = ROD_BY_ID[id].levels[level];
  if (level === 0 && deepestOpenTier(rods) < SOLD_FROM_TIER[id]) {
    return { kind: 'locked', next, needs: tierOf(SOLD_FROM_TIER[id]) };
  }
  return points < next.cost
    ? { kind: 'short', next, missing: next.cost - points }
    : { kind: 'affordable', next };
}
