import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { RELOAD_WAITS } from '@/play/stores/stage';
import { useProgress } from '@/save/progress';
import styles from './DeadEnd.module.css';
import { isSafeToRestart } from './reloadSafety';
import { reloadWhenSafe } from './update';

interface Props {
  label: string;
  title: string;
  note: string;
  children: ReactNode;
}

const SOUNDINGS = Array.from({ length: 14 }, (_, ring) => ring);

function DeadEnd({ label, title, note, children }: Props): ReactElement {
  return (
    <main className={styles.page}>
      <svg className={styles.soundings} viewBox="-100 -100 200 200" aria-hidden="true">
        {SOUNDINGS.map((ring) => (
          <ellipse
            key={ring}
            rx={8 + ring * 7}
            ry={5 + ring * 5.4}
            transform={`rotate(${ring * 7})`}
            opacity={0.6 - ring * 0.04}
          />
        ))}
      </svg>
      <p className="label aqua">{label}</p>
      <h1>{title}</h1>
      <p className={styles.note} aria-live="polite">
        {note}
      </p>
      <div className={styles.ways}>{children}</div>
    </main>
  );
}

export function NotFound(): ReactElement {
  return (
    <DeadEnd label="Page not found" title="Uncharted water" note="There is nothing at this address.">
      <Link className="lens" to="/fishing">
        Back to the lake
      </Link>
      <Link className="capsule" to="/">
        Start page
      </Link>
    </DeadEnd>
  );
}

export function PageFailed(): ReactElement {
  const [waiting, setWaiting] = useState(false);
  const unsaved = useProgress((state) => state.unsaved);
  const safety = unsaved ? 'Your latest catches are not saved yet.' : 'Your catches and rods are safe.';
  async function tryAgain(): Promise<void> {
    if (waiting) return;
    setWaiting(true);
    setWaiting(await reloadWhenSafe(isSafeToRestart));
  }

  return (
    <DeadEnd
      label="This page could not be shown"
      title="The line went slack"
      note={waiting ? RELOAD_WAITS : `${safety} Check your connection, then try again.`}
    >
      <button className="lens" onClick={tryAgain}>
        Try again
      </button>
      <Link className="capsule" to="/fishing">
        Back to the lake
      </Link>
    </DeadEnd>
  );
}
