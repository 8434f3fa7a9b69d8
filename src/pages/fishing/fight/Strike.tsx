import { useEffect, useRef, type ReactElement } from 'react';
import { onFrame } from '@/play/loop';
import { useGame } from '@/play/useGame';
import { showShare } from './showShare';
import styles from './Strike.module.css';

const LIDS = 'M4 71Q220 -54 436 71M4 79Q220 204 436 79';

/** The bite. The lens's lids draw in as the time to strike runs out. */
export function Strike(): ReactElement {
  const { view } = useGame().session;
  const lids = useRef<SVGSVGElement>(null);

  useEffect(
    () =>
      onFrame('hud', () => {
        if (lids.current) showShare(lids.current, '--gone', 1 - (view.biteLeft ?? 0));
      }),
    [view],
  );

  return (
    <div className={styles.strike} data-notice>
      <svg viewBox="0 0 440 150" aria-hidden="true">
        <path className={styles.glass} d="M4 71Q220 -54 436 71V79Q220 204 4 79Z" />
      </svg>
      <svg ref={lids} className={styles.lids} viewBox="0 0 440 150" aria-hidden="true">
        <path d={LIDS} />
      </svg>
      <p>STRIKE!</p>
    </div>
  );
}
