import { useId, type ReactElement, type ReactNode } from 'react';
import type { Stop } from '@/play/stores/landingScroll';
import styles from './Chapter.module.css';

interface ChapterProps {
  label: string;
  title: string;
  /** The side that the words take. The other is left to the scene or to `art`. */
  side: 'left' | 'right';
  /** Where the camera rests while this is mid-screen. Where it cannot travel, a still of that place is shown. */
  stop?: Stop;
  art?: ReactNode;
  children: ReactNode;
}

/** `npm run stills` takes them from the scene. */
const stillOf = (stop: Stop): string => new URL(`./stills/${stop}.avif`, import.meta.url).href;

export function Chapter({ label, title, side, stop, art, children }: ChapterProps): ReactElement {
  const heading = useId();
  return (
    <section className={styles.chapter} aria-labelledby={heading} data-side={side} data-stop={stop}>
      {stop && <img className={styles.still} src={stillOf(stop)} alt="" loading="lazy" />}
      {art}
      <div className={styles.words}>
        <p className="label aqua">{label}</p>
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </section>
  );
}
