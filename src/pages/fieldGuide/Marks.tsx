import type { ReactElement } from 'react';
import type { Species } from '@/catalogue/types';
import { hasMarks, MARKS, trophyLengthOf, type SpeciesMark } from '@/game/fish/marks';
import { isCaught } from '@/save/collection';
import { countMarks, hasMark } from '@/save/marks';
import { useProgress } from '@/save/progress';
import { formatLength } from '@/ui/format';
import { MarkGlyph } from './MarkGlyph';
import styles from './marks.module.css';
import { heldMarksWords, MARK_NAMES } from './markWords';

/** The three marks in small, beside the silhouette of a species that she has caught. */
export function MarkPips({
  species,
  className = '',
}: {
  species: Species;
  className?: string;
}): ReactElement | null {
  const progress = useProgress((state) => state.progress);
  if (!hasMarks(species) || !isCaught(progress, species.id)) return null;
  return (
    <span className={`${styles.pips} ${className}`} role="img" aria-label={heldMarksWords(progress, species)}>
      {MARKS.map((mark) => (
        <MarkGlyph key={mark} mark={mark} earned={hasMark(progress, species, mark)} />
      ))}
    </span>
  );
}

interface TotalsProps {
  /** Without one, of all the waters. */
  tier?: number;
  className?: string;
}

/** "12 trophies", and so on. Where there is no room for the words, a host may hide its `small` elements from sight. */
export function MarkTotals({ tier, className = '' }: TotalsProps): ReactElement {
  const counts = countMarks(
    useProgress((state) => state.progress),
    tier,
  );
  const nounOf = (mark: SpeciesMark): string =>
    mark === 'trophy' && counts.trophy !== 1 ? 'trophies' : mark;
  return (
    <span className={`${styles.totals} ${className}`}>
      {MARKS.map((mark) => (
        <span key={mark} title={`${MARK_NAMES[mark]} marks: ${counts[mark]} of ${counts.each}`}>
          <MarkGlyph mark={mark} earned={counts[mark] > 0} />
          <b>{counts[mark]}</b> <small>{nounOf(mark)}</small>{' '}
        </span>
      ))}
    </span>
  );
}

function termsOf(mark: SpeciesMark, species?: Species): string {
  if (mark === 'cursed') return 'a cursed one';
  if (mark === 'clean') return 'one with no wrong answer';
  return species
    ? `one of ${formatLength(trophyLengthOf(species)).join(' ')} or more`
    : 'one of the very longest';
}

/** Each mark of a species and what earns it or, without a species, the key to all marks. */
export function MarkList({ species }: { species?: Species }): ReactElement {
  const progress = useProgress((state) => state.progress);
  return (
    <ul className={styles.list} aria-label="Marks">
      {MARKS.map((mark) => {
        const isEarned = species && hasMark(progress, species, mark);
        return (
          <li key={mark}>
            <MarkGlyph mark={mark} earned={isEarned} />
            <b>{MARK_NAMES[mark]}</b> <span>{isEarned ? 'Earned' : `Land ${termsOf(mark, species)}`}</span>
          </li>
        );
      })}
    </ul>
  );
}
