import type { ReactElement } from 'react';
import { SPECIES_PER_TIER, SPECIES_TOTAL, TIERS } from '@/catalogue/tiers';
import { caughtInTier, caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import styles from './ProgressRings.module.css';

const RINGS = { outerRadius: 31, pitch: 3, startDegrees: 120, sweepDegrees: 255 };

/** The whole collection at a glance: one ring a tier, filled as far as its species are caught. */
export function ProgressRings({ className = '' }: { className?: string }): ReactElement {
  const progress = useProgress((state) => state.progress);
  const caught = caughtOverall(progress);
  const complete = caught === SPECIES_TOTAL;

  return (
    <div
      role="img"
      aria-label={`${caught} of ${SPECIES_TOTAL} species caught${complete ? ': collection complete' : ''}`}
      className={`${styles.rings} ${className}`}
      data-complete={complete}
    >
      <span>
        <b>{caught}</b>
        <small>/{SPECIES_TOTAL}</small>
      </span>
      <svg viewBox="-32 -32 64 64">
        {TIERS.map(({ number }, index) => {
          const share = caughtInTier(progress, number) / SPECIES_PER_TIER;
          const ring = { r: RINGS.outerRadius - index * RINGS.pitch, pathLength: 360 };
          return (
            <g key={number} transform={`rotate(${RINGS.startDegrees})`}>
              <circle {...ring} className={styles.track} strokeDasharray={`${RINGS.sweepDegrees} 360`} />
              <circle {...ring} strokeDasharray={`${RINGS.sweepDegrees * share} 360`} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
