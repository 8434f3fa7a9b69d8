import { isUnique, speciesInTier, weightKgAt } from '@/catalogue/species';
import type { Rarity, Species } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { cursedShare } from '../night/outing';
import type { Kit, World } from '../world';
import type { Specimen } from './types';

const SPAWN_WEIGHT: Record<Rarity, number> = { common: 10, uncommon: 5, rare: 3, elusive: 1 };
const UNCAUGHT_BOOST = 2;
const CATCHES_BEFORE_CURSES = 3;
/** A large fish, as every cursed one is, is at least this far up its species' range. */
const LARGE = 0.7;
export const TROPHY_SIZE = 0.9;
const WEIGHT_SCATTER = 0.08;

function rollFrom(leastSize: number, species: Species, cursed: boolean, random: Random): Specimen {
  const size = random.between(leastSize, 1);
  const lengthCm = Number(lerp(species.minLengthCm, species.maxLengthCm, size).toFixed(1));
  const condition = 1 + random.between(-WEIGHT_SCATTER, WEIGHT_SCATTER);
  const weightKg = Number((weightKgAt(species, lengthCm) * condition).toPrecision(4));
  return { species, cursed, lengthCm, weightKg, size };
}

export const rollSpecimen = (species: Species, cursed: boolean, random: Random, large = cursed): Specimen =>
  rollFrom(large ? LARGE : 0, species, cursed, random);

export const rollTrophy = (species: Species, random: Random): Specimen =>
  rollFrom(TROPHY_SIZE, species, false, random);

const cursesAreAwake = (kit: Kit): boolean => kit.catches >= CATCHES_BEFORE_CURSES;

function pickSpecies(among: readonly Species[], kit: Kit, random: Random): Species {
  return random.pickWeighted(
    among,
    ({ id, rarity }) => SPAWN_WEIGHT[rarity] * (kit.caughtSpecies.has(id) ? 1 : UNCAUGHT_BOOST),
  );
}

/** The curse is rolled first, so that legends, which are always cursed or never, do not shift its share. */
export function drawSpecimen(
  { water, outing, random }: World,
  kit: Kit,
  among = speciesInTier(water.tier),
): Specimen {
  const cursed = cursesAreAwake(kit) && random.chance(cursedShare(outing, water.tier));
  const fitting = among.filter(
    (species) => !isUnique(species) && (!species.legend || species.legend.cursed === cursed),
  );
  return rollSpecimen(pickSpecies(fitting, kit, random), cursed, random);
}

export const isTrophy = ({ cursed, size }: Specimen): boolean => !cursed && size >= TROPHY_SIZE;

/** A trophy or a cursed fish. In the deeper waters it fights as a prize. */
export const isChoice = (fish: Specimen): boolean => fish.cursed || isTrophy(fish);

export const isRare = ({ rarity }: Species): boolean => rarity === 'rare' || rarity === 'elusive';

/** A fish of a species that the angler lacks, or null if this water has none to send. */
export function drawUncaught({ water, random, quarry }: World, kit: Kit): Specimen | null {
  const lacking = speciesInTier(water.tier).filter(
    (species) =>
      !kit.caughtSpecies.has(species.id) &&
      !isUnique(species) &&
      (!species.legend?.cursed || cursesAreAwake(kit)),
  );
  if (lacking.length === 0) return null;
  const species = lacking.find((each) => each === quarry) ?? pickSpecies(lacking, kit, random);
  return rollSpecimen(species, species.legend?.cursed ?? false, random);
}
