export type RodId = 'reedcutter' | 'rivermark' | 'ironwake' | 'stillwater' | 'moonthread';

export interface RodStats {
  /** Against a fish's weight, sets how long it fights and how fast tension builds. */
  strengthKg: number;
  /** Metres of line a second. Sets how fast a fish tires and comes in. */
  retrieve: number;
  /** Per cent. Lessens what a wrong answer, a shake of the head and a lean cost. */
  flex: number;
  /** Per cent. Lengthens the bite and the warning before a move. */
  sensitivity: number;
  castRangeM: number;
  /** How deep the lure can sink. The best reach she owns decides which waters are open. */
  reachM: number;
}

export interface RodLevel extends RodStats {
  /** Points to reach this level from the one before; at level 1, the rod's price. */
  cost: number;
}

export interface Rod {
  id: RodId;
  name: string;
  rarity: 'Common' | 'Uncommon' | 'Rare' | 'Epic' | 'Legendary';
  style: string;
  note: string;
  /** The spec sheet's drawing and the rod in her hands are both made from this. */
  look: {
    lengthMm: number;
    buttRadiusMm: number;
    guides: number;
    blank: string;
    grip: string;
    fittings: string;
  };
  levels: readonly RodLevel[];
}

export const MAX_LEVEL = 5;
export const STARTING_ROD: RodId = 'reedcutter';

type LevelRow = [
  cost: number,
  strengthKg: number,
  retrieve: number,
  flex: number,
  sensitivity: number,
  castRangeM: number,
  reachM: number,
];

const levels = (...rows: LevelRow[]): RodLevel[] =>
  rows.map(([cost, strengthKg, retrieve, flex, sensitivity, castRangeM, reachM]) => ({
    cost,
    strengthKg,
    retrieve,
    flex,
    sensitivity,
    castRangeM,
    reachM,
  }));

export const RODS: readonly Rod[] = [
  {
    id: 'reedcutter',
    name: 'Reedcutter',
    rarity: 'Common',
    style: 'First rod',
    note: 'Light and honest. It will take you as far as the river.',
    look: {
      lengthMm: 2100,
      buttRadiusMm: 7,
      guides: 6,
      blank: '#8a7444',
      grip: '#b98d5c',
      fittings: '#c9a860',
    },
    levels: levels(
      [0, 4, 1, 20, 20, 9, 3],
      [35, 5, 1.1, 23, 24, 10, 6],
      [90, 6, 1.2, 26, 28, 11, 10],
      [220, 7, 1.25, 29, 32, 12, 14],
      [340, 9, 1.3, 32, 36, 13, 18],
    ),
  },
  {
    id: 'rivermark',
    name: 'Rivermark',
    rarity: 'Uncommon',
    style: 'All-round',
    note: 'Backbone for the roots and the tide race.',
    look: {
      lengthMm: 2400,
      buttRadiusMm: 8,
      guides: 7,
      blank: '#1f4a4c',
      grip: '#a87a4c',
      fittings: '#e3c98f',
    },
    levels: levels(
      [950, 12, 1.4, 32, 34, 13, 25],
      [600, 14, 1.45, 35, 38, 14, 32],
      [850, 18, 1.55, 38, 42, 15, 50],
      [900, 21, 1.65, 41, 46, 16, 62],
      [950, 24, 1.75, 44, 50, 17, 75],
    ),
  },
  {
    id: 'ironwake',
    name: 'Ironwake',
    rarity: 'Rare',
    style: 'Power',
    note: 'Short, stiff and fast. It ends a fight early and forgives nothing.',
    look: {
      lengthMm: 2250,
      buttRadiusMm: 11,
      guides: 5,
      blank: '#2a2d31',
      grip: '#3b2622',
      fittings: '#b8744a',
    },
    levels: levels(
      [2200, 36, 2.4, 22, 30, 14, 100],
      [2000, 52, 2.65, 24, 33, 15, 200],
      [2500, 70, 2.9, 26, 36, 16, 1000],
      [3900, 92, 3.15, 28, 39, 17, 4000],
      [4400, 120, 3.4, 30, 42, 18, 6000],
    ),
  },
  {
    id: 'stillwater',
    name: 'Stillwater',
    rarity: 'Epic',
    style: 'Endurance',
    note: 'Bends to the grip and soaks up every run. Slow, and very hard to break.',
    look: {
      lengthMm: 2850,
      buttRadiusMm: 9,
      guides: 9,
      blank: '#1b3358',
      grip: '#c7a578',
      fittings: '#9fb4bd',
    },
    levels: levels(
      [2300, 34, 1.9, 62, 42, 16, 100],
      [2000, 50, 2.1, 68, 45, 17, 200],
      [2500, 66, 2.3, 74, 48, 18, 1000],
      [3900, 88, 2.5, 80, 51, 19, 4000],
      [4400, 110, 2.7, 86, 54, 20, 6000],
    ),
  },
  {
    id: 'moonthread',
    name: 'Moonthread',
    rarity: 'Legendary',
    style: 'Finesse',
    note: 'Casts farthest and tells you everything early, on the thinnest line.',
    look: {
      lengthMm: 3050,
      buttRadiusMm: 6.5,
      guides: 10,
      blank: '#d5e2e4',
      grip: '#22343c',
      fittings: '#7fe3d4',
    },
    levels: levels(
      [2400, 30, 2.05, 42, 70, 19, 100],
      [2000, 45, 2.25, 45, 77, 20, 200],
      [2500, 60, 2.5, 48, 84, 21, 1000],
      [3900, 80, 2.7, 51, 91, 22, 4000],
      [4400, 95, 2.9, 54, 98, 24, 6000],
    ),
  },
];

export const ROD_BY_ID = Object.fromEntries(RODS.map((rod) => [rod.id, rod])) as Record<RodId, Rod>;

export const isRodId = (id: string): id is RodId => Object.hasOwn(ROD_BY_ID, id);
