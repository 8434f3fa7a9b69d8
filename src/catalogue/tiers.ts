/** Whatever belongs to one water is kept in a `Record<WaterId, …>`, so the compiler names any part that a water lacks. */
export type WaterId = (typeof ROWS)[number]['id'];

export interface Tier {
  id: WaterId;
  /** Its place in order of depth, from 1. Saves, addresses and `getGameState` name a water by this. */
  number: number;
  name: string;
  depthM: readonly [top: number, bottom: number];
  /** The rod reach that opens this water. */
  reachM: number;
  /** The line strength that its fish call for. A lighter rod may still fish here. */
  strengthKg: number;
  note: string;
}

export const SPECIES_PER_TIER = 16;

const ROWS = [
  {
    id: 'reedShallows',
    number: 1,
    name: 'Reed Shallows',
    depthM: [0, 3],
    reachM: 3,
    strengthKg: 4,
    note: 'A clear shelf under low mist. Small fish, quick takes.',
  },
  {
    id: 'riverMouth',
    number: 2,
    name: 'River Mouth',
    depthM: [3, 10],
    reachM: 10,
    strengthKg: 6,
    note: 'Cold current below the fall. It carries the lure, and the fish leap.',
  },
  {
    id: 'drownedForest',
    number: 3,
    name: 'Drowned Forest',
    depthM: [10, 25],
    reachM: 25,
    strengthKg: 12,
    note: 'Tea-dark water between dead trunks. Keep them out of the roots.',
  },
  {
    id: 'brackishNarrows',
    number: 4,
    name: 'Brackish Narrows',
    depthM: [25, 50],
    reachM: 50,
    strengthKg: 18,
    note: 'The lake turns to salt. Fish ride the tide race straight at you.',
  },
  {
    id: 'reefWall',
    number: 5,
    name: 'Reef Wall',
    depthM: [50, 100],
    reachM: 100,
    strengthKg: 30,
    note: 'A pale shelf that ends at a drop. One move follows another.',
  },
  {
    id: 'openBlue',
    number: 6,
    name: 'Open Blue',
    depthM: [100, 200],
    reachM: 200,
    strengthKg: 45,
    note: 'Long swell and no shore. What you hook here will tow the skiff.',
  },
  {
    id: 'twilight',
    number: 7,
    name: 'Twilight',
    depthM: [200, 1000],
    reachM: 1000,
    strengthKg: 60,
    note: 'The moon is gone and the water makes its own light. Little warning comes.',
  },
  {
    id: 'abyss',
    number: 8,
    name: 'The Abyss',
    depthM: [1000, 4000],
    reachM: 4000,
    strengthKg: 80,
    note: 'Black glass, stars, and lights far below. Some of it pulls back.',
  },
] as const;

export const TIERS: readonly Tier[] = ROWS;

export const SPECIES_TOTAL = TIERS.length * SPECIES_PER_TIER;

export const tierOf = (number: number): Tier => TIERS[number - 1];

export const waterIdOf = (tier: number): WaterId => tierOf(tier).id;
