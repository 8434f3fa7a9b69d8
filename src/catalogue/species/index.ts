import { TIERS, type WaterId } from '../tiers';
import type { Species } from '../types';
import { ABYSS } from './abyss';
import { BRACKISH_NARROWS } from './brackishNarrows';
import { DROWNED_FOREST } from './drownedForest';
import { OPEN_BLUE } from './openBlue';
import { REED_SHALLOWS } from './reedShallows';
import { REEF_WALL } from './reefWall';
import { RIVER_MOUTH } from './riverMouth';
import { TWILIGHT } from './twilight';

const ROSTERS = {
  reedShallows: REED_SHALLOWS,
  riverMouth: RIVER_MOUTH,
  drownedForest: DROWNED_FOREST,
  brackishNarrows: BRACKISH_NARROWS,
  reefWall: REEF_WALL,
  openBlue: OPEN_BLUE,
  twilight: TWILIGHT,
  abyss: ABYSS,
} satisfies Record<WaterId, readonly Species[]>;

export type SpeciesIdIn<Water extends WaterId> = (typeof ROSTERS)[Water][number]['id'];
export type SpeciesId = SpeciesIdIn<WaterId>;

/** Every species, in tier order. */
export const SPECIES: readonly Species[] = TIERS.flatMap<Species>(({ id }) => ROSTERS[id]);

/** Only the Bell of the Deep brings it. */
export const LEVIATHAN_ID = 'leviathan';

/** There is one of its kind, and no water is stocked with it. */
export const isUnique = ({ id }: Species): boolean => id === LEVIATHAN_ID;

const SPECIES_BY_ID = new Map(SPECIES.map((species) => [species.id, species]));
const GRAMS_PER_KG = 1000;

/** Tiers count from 1. The same array comes back each time, so it is safe in a frame loop or a dependency list. */
export function speciesInTier(tier: number): readonly Species[] {
  const water = TIERS.find(({ number }) => number === tier);
  if (!water) throw new RangeError(`Unknown tier: ${String(tier)}`);
  return ROSTERS[water.id];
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
