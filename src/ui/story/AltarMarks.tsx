import type { ReactElement } from 'react';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { altarsAwake, isAwake } from '@/save/collection';
import { useProgress } from '@/save/progress';
import styles from './AltarMarks.module.css';

/** A flame for each altar: hollow while it sleeps, and filled once it is awake. */
export function AltarMarks(): ReactElement {
  const progress = useProgress((state) => state.progress);
  const woken = altarsAwake(progress);
  return (
    <span className={styles.marks} role="img" aria-label={`${woken} of ${ALTAR_TIERS.length} altars awake`}>
      {ALTAR_TIERS.map((tier) => (
        <svg key={tier} viewBox="0 0 10 14" data-awake={isAwake(progress, tier)}>
          <path d="M5 1c3 4 4 6 4 8a4 4 0 0 1-8 0c0-2 1-4 4-8Z" />
        </svg>
      ))}
    </span>
  );
}
