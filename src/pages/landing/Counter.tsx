import type { ReactElement } from 'react';
import { SPECIES_TOTAL, TIERS } from '@/catalogue/tiers';
import { isComplete } from '@/save/collection';
import { useProgress } from '@/save/progress';
import styles from './Counter.module.css';

export function Counter(): ReactElement {
  const complete = useProgress(({ progress }) => isComplete(progress));
  return (
    <div className={styles.shell}>
      <p className={styles.counter}>
        {complete && (
          <svg className={styles.mark} viewBox="-10 -10 20 20" role="img" aria-label="Every species caught">
            <path d="M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z" />
          </svg>
        )}
        <b>{SPECIES_TOTAL}</b> {complete ? 'Caught' : 'Species'} <span className={styles.stroke}>/</span>{' '}
        <b>{TIERS.length}</b> Tiers
      </p>
    </div>
  );
}
