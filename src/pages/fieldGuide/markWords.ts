import type { Species } from '@/catalogue/types';
import { hasMarks, type SpeciesMark } from '@/game/fish/marks';
import { isCaught } from '@/save/collection';
import { marksOf } from '@/save/marks';
import type { Progress } from '@/save/schema';
import { listOf } from './words';

export const MARK_NAMES: Record<SpeciesMark, string> = { trophy: 'Trophy', cursed: 'Cursed', clean: 'Clean' };

const noun = (marks: readonly SpeciesMark[]): string => (marks.length === 1 ? 'mark' : 'marks');

/** Empty for a catch that has earned none. */
export const newMarksWords = (marks: readonly SpeciesMark[] = []): string =>
  marks.length > 0 ? `New ${noun(marks)}: ${listOf(marks.map((mark) => MARK_NAMES[mark]))}` : '';

/** What a silhouette's pips show. Empty where it has no pips. */
export function heldMarksWords(progress: Progress, species: Species): string {
  if (!hasMarks(species) || !isCaught(progress, species.id)) return '';
  const marks = marksOf(progress, species);
  return marks.length > 0 ? `${listOf(marks)} ${noun(marks)}` : 'no marks';
}
