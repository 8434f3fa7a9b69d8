import { LEVIATHAN_ID, speciesInTier, weightKgAt } from '@/catalogue/species';
import type { Rarity, Species } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { cursedShare } from './outing';
import type { Kit, Specimen, World } from './world';

const SPAWN_WEIGHT: Record<Rarity, number> = { common: 10, uncommon: 5, rare: 3, elusive: 1 };
const UNCAUGHT_BOOST = 2;
const CATCHES_BEFORE_CURSES = 3;
/** Cursed fish and guardians are at least this far up their species' range. */
const LARGE = 0.7;
/** Only a water's longest few stand guard: nobody is awed by a minnow. */
const GUARDIAN_SPECIES = 6;
const WEIGHT_SCATTER = 0.08;

export function rollSpecimen(species: Species, cursed: boolean, random: Random, large = cursed): Specimen {
  const size = random.between(large ? LARGE : 0, 1);
  const lengthCm = Number(lerp(species.minLengthCm, species.maxLengthCm, size).toFixed(1));
  const condition = 1 + random.between(-WEIGHT_SCATTER, WEIGHT_SCATTER);
  const weightKg = Number((weightKgAt(species, lengthCm) * condition).toPrecision(4));
  return { species, cursed, lengthCm, weightKg, size };
}

const cursesAreAwake = (kit: Kit): boolean => kit.catches >= CATCHES_BEFORE_CURSES;

function pickSpecies(among: Species[], kit: Kit, random: Random): Species {
  return random.pickWeighted(
    among,
    ({ id, rarity }) => SPAWN_WEIGHT[rarity] * (kit.caughtSpecies.has(id) ? 1 : UNCAUGHT_BOOST),
  );
}

/** The curse is rolled first, so that legends, which are always cursed or never, do not shift its share. */
export function drawSpecimen({ water, outing, random }: World, kit: Kit): Specimen {
  const cursed = cursesAreAwake(kit) && random.chance(cursedShare(outing, water.tier));
  const fitting = speciesInTier(water.tier).filter(
    ({ id, legend }) => id !== LEVIATHAN_ID && (!legend || legend.cursed === cursed),
  );
  return rollSpecimen(pickSpecies(fitting, kit, random), cursed, random);
}

export function drawGuardian({ water, random }: World): Specimen {
  const longest = speciesInTier(water.tier)
    .filter(({ legend }) => !legend)
    .sort((one, other) => other.maxLengthCm - one.maxLengthCm)
    .slice(0, GUARDIAN_SPECIES);
  return rollSpecimen(random.pick(longest), false, random, true);
}

/** A fish of a species that she lacks, or null if this water has none to send. */
export function drawUncaught({ water, random }: World, kit: Kit): Specimen | null {
  const lacking = speciesInTier(water.tier).filter(
    ({ id, legend }) =>
      !kit.caughtSpecies.has(id) && id !== LEVIATHAN_ID && (!legend?.cursed || cursesAreAwake(kit)),
  );
  if (lacking.length === 0) return null;
  const species = pickSpecies(lacking, kit, random);
  return rollSpecimen(species, species.legend?.cursed ?? false, random);
}
