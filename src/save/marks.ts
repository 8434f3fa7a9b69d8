import { isUnique, SPECIES, speciesInTier } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import { hasMarks, MARKS, trophyLengthOf, type SpeciesMark } from '@/game/fish/marks';
import { isCaught } from './collection';
import type { Progress } from './schema';

/** A mark is read from the species' record, so it outlasts the fish, and a save from before marks already holds two. */
export function hasMark(progress: Progress, species: Species, mark: SpeciesMark): boolean {
  if (!hasMarks(species) || !isCaught(progress, species.id)) return false;
  const record = progress.species[species.id];
  return mark === 'trophy' ? (record.bestLengthCm ?? 0) >= trophyLengthOf(species) : (record[mark] ?? 0) > 0;
}

export const marksOf = (progress: Progress, species: Species): SpeciesMark[] =>
  MARKS.filter((mark) => hasMark(progress, species, mark));

export const marksLacking = (progress: Progress, species: Species): SpeciesMark[] =>
  hasMarks(species) ? MARKS.filter((mark) => !hasMark(progress, species, mark)) : [];

export const marksGained = (before: Progress, after: Progress, species: Species): SpeciesMark[] =>
  marksLacking(before, species).filter((mark) => hasMark(after, species, mark));

export interface MarkCounts extends Record<SpeciesMark, number> {
  /** How many there are to earn of each kind. */
  each: number;
  earned: number;
  left: number;
}

/** Of one water or, without a tier, of all. */
export function countMarks(progress: Progress, tier?: number): MarkCounts {
  const real = (tier ? speciesInTier(tier) : SPECIES).filter(hasMarks);
  const [trophy, cursed, clean] = MARKS.map(
    (mark) => real.filter((species) => hasMark(progress, species, mark)).length,
  );
  const earned = trophy + cursed + clean;
  return { trophy, cursed, clean, each: real.length, earned, left: MARKS.length * real.length - earned };
}

/** Marks are sought in a water once it has no species left that a cast could find. */
export const seeksMarksIn = (progress: Progress, tier: number): boolean =>
  speciesInTier(tier).every((species) => isUnique(species) || isCaught(progress, species.id));

export const soughtMarksOf = (progress: Progress): Map<string, SpeciesMark[]> =>
  new Map(
    TIERS.filter(({ number }) => seeksMarksIn(progress, number))
      .flatMap(({ number }) => speciesInTier(number))
      .map((species) => [species.id, marksLacking(progress, species)]),
  );
