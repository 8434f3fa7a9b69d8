import { inWater, sampleState } from '../../../scripts/sampleSaves.js';

export const LONGEST_NAME = { species: 'velvet-belly-lanternshark', tier: 7 };
export const LONGEST_WATER = 4;

export const UNDER_WAY = sampleState({ fish: 40, species: 24, rods: { reedcutter: 3 }, points: 400 });

const FULL = sampleState({ fish: 4900, species: 128 });
const WELL_FISHED = { caught: 1888, cursed: 888, bestLengthCm: 10.5 };

/** Every figure as wide as play could make it, a full tank, and records that any catch will beat. */
export const VETERAN = {
  ...FULL,
  points: 888_888,
  rods: { reedcutter: 5, rivermark: 5, ironwake: 5, stillwater: 5, moonthread: 4 },
  equippedRod: 'moonthread',
  altars: [3, 4, 5, 6, 7],
  species: Object.fromEntries(Object.keys(FULL.species).map((id) => [id, WELL_FISHED])),
};

/** At the altar with the most carvings and the longest names, lacking only it and the Leviathan. */
export const PILGRIM = sampleState({ fish: 127, ...inWater(LONGEST_NAME.tier), altars: [3, 4, 5, 6] });

const DECORATED = { ...WELL_FISHED, clean: 888, bestLengthCm: 888 };

/** Three figures in each total of marks, with a few still to earn in the water that she is in. */
export const MARKED = {
  ...VETERAN,
  tier: LONGEST_WATER,
  tank: UNDER_WAY.tank,
  species: Object.fromEntries(
    Object.keys(FULL.species).map((id, index) => [id, index % 10 ? DECORATED : WELL_FISHED]),
  ),
};
