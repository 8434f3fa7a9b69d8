import type { Rarity } from '@/catalogue/types';
import type { Resident } from '@/play/stores/gallery';

const RARITY_RANK: Record<Rarity, number> = { elusive: 0, rare: 1, uncommon: 2, common: 3 };
const collator = new Intl.Collator('en');
const caughtAt = ({ fish }: Resident): number => Date.parse(fish.caughtAt) || 0;

export const ORDERS = {
  Newest: (one, other) => caughtAt(other) - caughtAt(one),
  Longest: (one, other) => other.fish.lengthCm - one.fish.lengthCm,
  Heaviest: (one, other) => other.fish.weightKg - one.fish.weightKg,
  Rarest: (one, other) => RARITY_RANK[one.species.rarity] - RARITY_RANK[other.species.rarity],
  Name: (one, other) => collator.compare(one.species.name, other.species.name),
  Tier: (one, other) => one.species.tier - other.species.tier,
} satisfies Record<string, (one: Resident, other: Resident) => number>;

export type Order = keyof typeof ORDERS;
