import type { ReactElement } from 'react';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { MarkTotals } from '../fieldGuide/Marks';
import styles from './Tally.module.css';

/** The page's name, and the whole collection in one line. */
export function Tally({ className }: { className: string }): ReactElement {
  const progress = useProgress((state) => state.progress);
  const caught = caughtOverall(progress);
  const complete = caught === SPECIES_TOTAL;
  return (
    <header className={`${styles.tally} ${className}`}>
      <h1>Aquarium</h1>
      <p className={styles.overall} data-complete={complete}>
        <b>{caught}</b>
        <span className="label">
          /{SPECIES_TOTAL} {complete ? 'complete' : 'species'}
        </span>
      </p>
      <MarkTotals className={styles.marks} />
    </header>
  );
}
