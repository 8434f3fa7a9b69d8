export interface Tier {
  number: number;
  name: string;
  depthM: readonly [top: number, bottom: number];
  /** The rod reach that opens this water. */
  reachM: number;
  /** The line strength that its fish call for. A lighter rod may still fish here. */
  strengthKg: number;
  note: string;
}

/** One item for each tier, in order. With another tier here, the compiler names every list that lacks it. */
export type ByTier<Item> = readonly [Item, Item, Item, Item, Item, Item, Item, Item];

export const SPECIES_PER_TIER = 16;

export const TIERS: ByTier<Tier> = [
  {
    number: 1,
    name: 'Reed Shallows',
    depthM: [0, 3],
    reachM: 3,
    strengthKg: 4,
    note: 'A clear shelf under low mist. Small fish, quick takes.',
  },
  {
    number: 2,
    name: 'River Mouth',
    depthM: [3, 10],
    reachM: 10,
    strengthKg: 6,
    note: 'Cold current below the fall. It carries the lure, and the fish leap.',
  },
  {
    number: 3,
    name: 'Drowned Forest',
    depthM: [10, 25],
    reachM: 25,
    strengthKg: 12,
    note: 'Tea-dark water between dead trunks. Keep them out of the roots.',
  },
  {
    number: 4,
    name: 'Brackish Narrows',
    depthM: [25, 50],
    reachM: 50,
    strengthKg: 18,
    note: 'The lake turns to salt. Fish ride the tide race straight at you.',
  },
  {
    number: 5,
    name: 'Reef Wall',
    depthM: [50, 100],
    reachM: 100,
    strengthKg: 30,
    note: 'A pale shelf that ends at a drop. One move follows another.',
  },
  {
    number: 6,
    name: 'Open Blue',
    depthM: [100, 200],
    reachM: 200,
    strengthKg: 45,
    note: 'Long swell and no shore. What you hook here will tow the skiff.',
  },
  {
    number: 7,
    name: 'Twilight',
    depthM: [200, 1000],
    reachM: 1000,
    strengthKg: 60,
    note: 'The moon is gone and the water makes its own light. Little warning comes.',
  },
  {
    number: 8,
    name: 'The Abyss',
    depthM: [1000, 4000],
    reachM: 4000,
    strengthKg: 80,
    note: 'Black glass, stars, and lights far below. Some of it pulls back.',
  },
];

export const SPECIES_TOTAL = TIERS.length * SPECIES_PER_TIER;

export const tierOf = (number: number): Tier => TIERS[number - 1];
