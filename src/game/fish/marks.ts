// Beyond its first catch, a real species has three marks to earn. They pay nothing and open nothing.
import { speciesInTier } from '@/catalogue/species';
import type { Species } from '@/catalogue/types';
import { lerp } from '@/maths/scalar';
import type { Kit, World } from '../world';
import { rollSpecimen, rollTrophy, TROPHY_SIZE } from './specimen';
import type { Specimen } from './types';

export const MARKS = ['trophy', 'cursed', 'clean'] as const;

export type SpeciesMark = (typeof MARKS)[number];

const NONE: readonly SpeciesMark[] = [];

/** A legend is always cursed or never, so it has none. */
export const hasMarks = ({ legend }: Species): boolean => !legend;

/** Lengths are kept to a millimetre. The mark goes by length, since that is what a save holds. */
export const trophyLengthOf = ({ minLengthCm, maxLengthCm }: Species): number =>
  Math.round(10 * lerp(minLengthCm, maxLengthCm, TROPHY_SIZE)) / 10;

/** Any fish can be landed clean. */
function canEarn({ species, cursed, lengthCm }: Specimen, mark: SpeciesMark): boolean {
  if (mark === 'trophy') return !cursed && lengthCm >= trophyLengthOf(species);
  return mark === 'clean' || cursed;
}

/** The marks that the angler seeks and this fish could earn her. */
export const marksOffered = (
  { soughtMarks }: Pick<Kit, 'soughtMarks'>,
  fish: Specimen,
): readonly SpeciesMark[] => soughtMarks?.get(fish.species.id)?.filter((mark) => canEarn(fish, mark)) ?? NONE;

/** It would be a new species, or could earn a mark. */
export const isSought = (kit: Kit, fish: Specimen): boolean =>
  !kit.caughtSpecies.has(fish.species.id) || marksOffered(kit, fish).length > 0;

/** A fish for a mark that the angler seeks, or null if this water has none left. A cursed one comes however sane she is. */
export function drawForMark({ water, random, quarry }: World, { soughtMarks }: Kit): Specimen | null {
  const wants = speciesInTier(water.tier).flatMap((species) =>
    // A trophy or a cursed fish may be landed clean as well, so those come first.
    (soughtMarks?.get(species.id) ?? NONE)
      .filter((mark, index) => mark !== 'clean' || index === 0)
      .map((mark) => ({ species, mark })),
  );
  if (wants.length === 0) return null;
  const { species, mark } = wants.find((want) => want.species === quarry) ?? random.pick(wants);
  return mark === 'trophy' ? rollTrophy(species, random) : rollSpecimen(species, mark === 'cursed', random);
}
