import { useId, type ReactElement, type ReactNode } from 'react';
import type { Stop } from '@/play/stores/landingScroll';
import styles from './Chapter.module.css';

interface ChapterProps {
  label: string;
  title: string;
  /** The side that the words take. The other is left to the scene or to `art`. */
  side: 'left' | 'right';
  /** Where the camera rests while this is mid-screen. */
  stop?: Stop;
  art: ReactNode;
  children: ReactNode;
}

export function Chapter({ label, title, side, stop, art, children }: ChapterProps): ReactElement {
  const heading = useId();
  return (
    <section className={styles.chapter} aria-labelledby={heading} data-side={side} data-stop={stop}>
      {art}
      <div className={styles.words}>
        <p className="label aqua">{label}</p>
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </section>
  );
}
