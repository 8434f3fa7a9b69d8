import type { ByTier } from '../tiers';
import type { Species } from '../types';
import { ABYSS } from './abyss';
import { BRACKISH_NARROWS } from './brackishNarrows';
import { DROWNED_FOREST } from './drownedForest';
import { OPEN_BLUE } from './openBlue';
import { REED_SHALLOWS } from './reedShallows';
import { REEF_WALL } from './reefWall';
import { RIVER_MOUTH } from './riverMouth';
import { TWILIGHT } from './twilight';

const TIER_ROSTERS: ByTier<readonly Species[]> = [
  REED_SHALLOWS,
  RIVER_MOUTH,
  DROWNED_FOREST,
  BRACKISH_NARROWS,
  REEF_WALL,
  OPEN_BLUE,
  TWILIGHT,
  ABYSS,
];

/** Every species, in tier order. */
export const SPECIES: readonly Species[] = TIER_ROSTERS.flat();

/** Only the Bell of the Deep brings it. */
export const LEVIATHAN_ID = 'leviathan';

const SPECIES_BY_ID = new Map(SPECIES.map((species) => [species.id, species]));
const GRAMS_PER_KG = 1000;

/** Tiers count from 1. The same array comes back each time, so it is safe in a frame loop or a dependency list. */
export function speciesInTier(tier: number): readonly Species[] {
  const roster = TIER_ROSTERS[tier - 1];
  if (!roster) throw new RangeError(`Unknown tier: ${String(tier)}`);
  return roster;
}

/** For an id from a save or an address, which this build may not know. */
export function findSpecies(id: string): Species | undefined {
  return SPECIES_BY_ID.get(id);
}

/** For an id that the game itself supplied, where a miss is a bug. */
export function speciesOf(id: string): Species {
  const species = findSpecies(id);
  if (!species) throw new Error(`Unknown species: "${id}"`);
  return species;
}

/** What a fish of this length weighs in average condition. */
export function weightKgAt(species: Species, lengthCm: number): number {
  return (species.weightA * lengthCm ** species.weightB) / GRAMS_PER_KG;
}
