import type { ReactElement } from 'react';
import { isDreadful, type DepthLabel } from '@/game/night/outing';
import { useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import { curve, curveBetween, pathOf } from '@/ui/beziers';
import { formatCount } from '@/ui/format';
import styles from './Ledger.module.css';

/** They are counted off, since their names alone would pass for depths. */
const NIGHT_STAGES: readonly DepthLabel[] = ['Shallows', 'Black Tide', 'Cursed Depths'];

/** Strands fan out from the plate's edge, like depth contours. */
const EDGE = curve('M-10 168C130 188 250 178 312 106C360 50 384 8 460 -10');
const OUTERMOST = curve('M-10 192C150 214 262 184 316 106C360 50 400 8 520 -10');
const STRAND_COUNT = 8;
const STRANDS = Array.from({ length: STRAND_COUNT }, (_, strand) => ({
  d: pathOf(curveBetween(EDGE, OUTERMOST, strand / (STRAND_COUNT - 1))),
  opacity: 0.5 * 0.8 ** strand,
}));

/** The outing so far, as bare numerals on a curved plate. */
export function Ledger(): ReactElement {
  const hud = useHud();
  const points = useProgress(({ progress }) => progress.points);

  return (
    <section className={styles.ledger} aria-label="This outing" data-yields="midnight" data-fades="unseen">
      <svg viewBox="0 0 520 220" aria-hidden="true">
        <path className={styles.plate} d={`${pathOf(EDGE)}H-10Z`} />
        {STRANDS.map((strand) => (
          <path key={strand.d} {...strand} />
        ))}
      </svg>
      <dl>
        <div className={styles.score}>
          <dt className="label">Score</dt>
          <dd>{formatCount(hud.score)}</dd>
        </div>
        <div className={styles.count}>
          <dt className="label">Normal</dt>
          <dd>{hud.normalCount}</dd>
        </div>
        <div className={styles.count}>
          <dt className="label">Cursed</dt>
          <dd className="rose">{hud.cursedCount}</dd>
        </div>
        <div>
          <dt className="label">Sanity</dt>
          <dd className={isDreadful(hud) ? 'rose' : undefined}>{Math.round(hud.sanity)}%</dd>
        </div>
        <div className={styles.banked}>
          <dt className="label">Banked</dt>
          <dd className="gold">{formatCount(points)}</dd>
        </div>
        <div className={styles.night}>
          <dt className="label">
            Night {NIGHT_STAGES.indexOf(hud.depthLabel) + 1}/{NIGHT_STAGES.length}
          </dt>
          <dd className={hud.depthLabel === 'Cursed Depths' ? 'rose' : 'aqua'}>{hud.depthLabel}</dd>
        </div>
      </dl>
    </section>
  );
}
