import { useId, type ReactElement } from 'react';
import type { Rod } from '@/catalogue/rods';
import { levelOf } from '@/game/rods/tackle';
import { useProgress } from '@/save/progress';
import { formatIn, formatPoints, unitOf } from '@/ui/format';
import { waterReachedAt } from './specs';
import styles from './UpgradePath.module.css';

/** A rod's five levels, as marks down a sounding line. */
export function UpgradePath({ rod }: { rod: Rod }): ReactElement {
  const heading = useId();
  const owned = useProgress(({ progress }) => levelOf(progress.rods, rod.id));

  return (
    <section aria-labelledby={heading}>
      <p className="label aqua">{rod.name}</p>
      <h2 id={heading}>Upgrade path</h2>
      <ol className={styles.path}>
        {rod.levels.map(({ cost, reachM }, index) => {
          const water = waterReachedAt(rod, index + 1);
          const standing = index < owned ? 'owned' : index === owned ? 'next' : 'later';
          return (
            <li key={index} data-standing={standing}>
              <b className={styles.mark}>
                <span className="unseen">Level </span>
                {index + 1}
              </b>
              <span className={styles.reach}>
                <b>{formatIn(reachM, 'm')[0]}</b> {unitOf('m')} reach
                {water && (
                  <small>
                    Tier {water.number} · {water.name}
                  </small>
                )}
              </span>
              {standing === 'owned' ? 'Owned' : formatPoints(cost)}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
