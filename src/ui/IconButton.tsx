import type { ReactElement } from 'react';
import styles from './IconButton.module.css';

const STROKES = {
  close: 'M6 6l12 12M18 6L6 18',
  picture: 'M3 10q0-3 3-3h2l1.5-2h5L16 7h2q3 0 3 3v6q0 3-3 3H6q-3 0-3-3zM12 9.5a3.3 3.3 0 1 0 .01 0',
  left: 'M5 12a7 7 0 1 1 3 5.7M2 8.5L5 12l3.5-3',
  right: 'M19 12a7 7 0 1 0-3 5.7M22 8.5L19 12l-3.5-3',
  narrow: 'M4 10h4q2 0 2-2V4M14 4v4q0 2 2 2h4M20 14h-4q-2 0-2 2v4M10 20v-4q0-2-2-2H4',
  widen: 'M4 10V6q0-2 2-2h4M14 4h4q2 0 2 2v4M20 14v4q0 2-2 2h-4M10 20H6q-2 0-2-2v-4',
  nearer: 'M12 6v12M6 12h12',
  farther: 'M6 12h12',
  previous: 'M14 6l-6 6 6 6',
  next: 'M10 6l6 6-6 6',
};

type IconName = keyof typeof STROKES;

/** Each press of these is one more step, however quickly it comes. */
const STEPPING: readonly IconName[] = ['left', 'right', 'nearer', 'farther', 'previous', 'next'];

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: Props): ReactElement {
  return (
    <button
      className={styles.button}
      aria-label={label}
      title={label}
      data-repeats={STEPPING.includes(icon) || undefined}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={STROKES[icon]} />
      </svg>
    </button>
  );
}
