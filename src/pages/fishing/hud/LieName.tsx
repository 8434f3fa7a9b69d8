import type { ReactElement } from 'react';
import { useHud } from '@/play/view/hud';
import styles from './LieName.module.css';

/** The lie that the angler is at, while nothing is out. */
export function LieName(): ReactElement | null {
  const lie = useHud(({ lie, phase, climb, midnight }) =>
    phase === 'idle' && !climb && !midnight ? lie : null,
  );
  return (
    lie && (
      <p key={lie.id} className={styles.lie}>
        <span className="unseen">Fishing at the </span>
        {lie.name}
      </p>
    )
  );
}
