import type { ReactElement } from 'react';
import styles from './ProgressStroke.module.css';

const WAVE = 'M1 6Q40 -2 80 6T159 6';
/** So that there is something to see before any of the work is done. */
const SHORTEST = 0.04;
/** It grows by jumps. Without a GPU, a smooth stroke repaints the window so often that it adds a quarter to the wait. */
const JUMPS = 5;

interface Props {
  label: string;
  /** From 0 to 1. */
  share: number;
  className?: string;
}

export function ProgressStroke({ label, share, className = '' }: Props): ReactElement {
  const drawn = Math.max(Math.floor(share * JUMPS) / JUMPS, SHORTEST);
  return (
    <div className={className} role="progressbar" aria-label={label} aria-valuenow={Math.round(share * 100)}>
      <svg className={styles.stroke} viewBox="0 0 160 12" aria-hidden="true">
        <path d={WAVE} opacity="0.2" />
        <path d={WAVE} pathLength="1" strokeDasharray={`${drawn} 1`} />
      </svg>
    </div>
  );
}
