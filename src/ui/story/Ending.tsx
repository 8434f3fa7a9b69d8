import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { LAST_VERSE } from '@/catalogue/altars';
import { Dialog } from '../Dialog';
import styles from './Ending.module.css';
import { Gyre } from './Gyre';
import { Records } from './Records';

interface Props {
  /** The words on the button that closes it. */
  farewell: string;
  onClose: () => void;
  /** Another way out, beside that button. */
  children?: ReactNode;
}

export function Ending({ farewell, onClose, children }: Props): ReactElement {
  const verse = useRef<HTMLQuoteElement>(null);
  // Not a button: the key that landed the fish may still be going.
  useEffect(() => verse.current?.focus({ preventScroll: true }), []);

  return (
    <Dialog title={`${SPECIES_TOTAL} of ${SPECIES_TOTAL}`} className={styles.ending} onClose={onClose}>
      <div className={styles.body} data-scrolls>
        <Gyre className={styles.gyre} />
        <div className={styles.words}>
          <blockquote ref={verse} tabIndex={-1}>
            {LAST_VERSE.map((line, index) => (
              <p key={line} style={{ animationDelay: `${0.8 + index}s` }}>
                {line}
              </p>
            ))}
          </blockquote>
          <Records />
          <div className={styles.ways}>
            <button className="lens" onClick={onClose}>
              {farewell}
            </button>
            {children}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
