import { useId, type CSSProperties, type ReactElement } from 'react';
import { RODS, type Rod } from '@/catalogue/rods';
import { statsOf } from '@/game/rods/tackle';
import { useProgress } from '@/save/progress';
import { equippedRod } from '@/save/schema';
import { unitOf } from '@/ui/format';
import styles from './InPlay.module.css';
import { figureOf, SPECS, type Spec } from './specs';

const EVERY_LEVEL = RODS.flatMap(({ levels }) => levels);

/** Against the best of any rod. Reach runs from metres to kilometres, so its scale is logarithmic. */
function shareOf(value: number, { key }: Spec): number {
  const best = Math.max(...EVERY_LEVEL.map((level) => level[key]));
  return key === 'reachM' ? Math.log(value) / Math.log(best) : value / best;
}

/** What each figure does, and how the selected rod stands against the one in her hands. */
export function InPlay({ rod }: { rod: Rod }): ReactElement {
  const heading = useId();
  const progress = useProgress((state) => state.progress);
  const stats = statsOf(progress.rods, rod.id);
  const best = rod.levels[rod.levels.length - 1];
  const inHand = equippedRod(progress);
  const rival = inHand === rod.id ? undefined : statsOf(progress.rods, inHand);

  return (
    <section aria-labelledby={heading}>
      <p className="label aqua">What each figure does</p>
      <h2 id={heading}>On the water</h2>
      <dl className={styles.specs}>
        {SPECS.map((spec) => {
          const shares = { '--now': shareOf(stats[spec.key], spec), '--best': shareOf(best[spec.key], spec) };
          return (
            <div key={spec.key}>
              <dt>{spec.label}</dt>
              <dd className={styles.figure}>
                <b>{figureOf(stats, spec)}</b> {unitOf(spec.unit)}
                <small>
                  {' · '}
                  {rival
                    ? `${figureOf(rival, spec)} in hand`
                    : `${figureOf(best, spec)} at level ${rod.levels.length}`}
                </small>
              </dd>
              <dd className={styles.gauge} style={shares as CSSProperties} aria-hidden="true">
                {rival && <i style={{ left: `${100 * shareOf(rival[spec.key], spec)}%` }} />}
              </dd>
              <dd className={styles.meaning}>{spec.inPlay}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
