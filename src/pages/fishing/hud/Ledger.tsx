import type { ReactElement } from 'react';
import { lerp } from '@/maths/scalar';
import { isDreadful } from '@/game/outing';
import { useHud } from '@/play/hud';
import { useProgress } from '@/save/progress';
import { formatCount } from '@/ui/format';
import styles from './Ledger.module.css';

const STRANDS = 8;

/** The plate's edge at 0, fanning out like a depth contour toward 1. */
function shore(fan: number): string {
  const at = (edge: number, outermost: number): number => lerp(edge, outermost, fan);
  return `M-10 ${at(168, 192)}C${at(130, 150)} ${at(188, 214)} ${at(250, 262)} ${at(178, 184)} ${at(312, 316)} 106C360 50 ${at(384, 400)} 8 ${at(460, 520)} -10`;
}

/** The outing so far, as bare numerals on a curved plate. */
export function Ledger(): ReactElement {
  const hud = useHud();
  const points = useProgress(({ progress }) => progress.points);

  return (
    <section className={styles.ledger} aria-label="This outing" data-yields>
      <svg viewBox="0 0 520 220" aria-hidden="true">
        <path className={styles.plate} d={`${shore(0)}H-10Z`} />
        {Array.from({ length: STRANDS }, (_, strand) => (
          <path key={strand} d={shore(strand / (STRANDS - 1))} opacity={0.5 * 0.8 ** strand} />
        ))}
      </svg>
      <dl>
        <div className={styles.score}>
          <dt className="label">Score</dt>
          <dd>{formatCount(hud.score)}</dd>
        </div>
        <div>
          <dt className="label">Normal</dt>
          <dd>{hud.normalCount}</dd>
        </div>
        <div>
          <dt className="label">Cursed</dt>
          <dd className="rose">{hud.cursedCount}</dd>
        </div>
        <div>
          <dt className="label">Sanity</dt>
          <dd className={isDreadful(hud) ? 'rose' : undefined}>{Math.round(hud.sanity)}%</dd>
        </div>
        <div className={styles.banked}>
          <dt className="label">Points</dt>
          <dd className="gold">{formatCount(points)}</dd>
        </div>
        <div className={styles.depth}>
          <dt className="label">Depth</dt>
          <dd className={hud.depthLabel === 'Cursed Depths' ? 'rose' : 'aqua'}>{hud.depthLabel}</dd>
        </div>
      </dl>
    </section>
  );
}
