import type { ReactElement } from 'react';
import type { SpeciesMark } from '@/game/fish/marks';
import styles from './marks.module.css';

/** A crown, a dagger and a drop, so that no mark is told by its colour alone. */
const SHAPES: Record<SpeciesMark, string> = {
  trophy: 'M3 13.5 1.3 4.5Q4 7.5 5.3 7.5T8 2Q9.4 7.5 10.7 7.5T14.7 4.5L13 13.5Q8 12 3 13.5Z',
  cursed: 'M8 .8Q8.6 5 13.2 5.6 9.2 6.4 8 15.4 6.8 6.4 2.8 5.6 7.4 5 8 .8Z',
  clean: 'M8 1.2Q12.4 7 12.4 10.2a4.4 4.4 0 0 1-8.8 0Q3.6 7 8 1.2Z',
};

/** Solid once it is earned, and an outline until then. It is decoration: name the mark in the text beside it. */
export function MarkGlyph({ mark, earned = true }: { mark: SpeciesMark; earned?: boolean }): ReactElement {
  return (
    <svg
      className={styles.glyph}
      viewBox="0 0 16 16"
      data-mark={mark}
      data-earned={earned}
      aria-hidden="true"
    >
      <path d={SHAPES[mark]} />
    </svg>
  );
}
