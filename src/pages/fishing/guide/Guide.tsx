import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { sendCommand } from '@/play/controls';
import { askWisp } from '@/play/wisp';
import { useSettings } from '@/save/settings';
import type { Menu } from '../menus/Menus';
import { guidanceFor } from './guidance';
import styles from './Guide.module.css';
import { useSituation } from './useSituation';

interface Props {
  className: string;
  onOpen: (menu: Menu) => void;
}

/** The Wisp's line, beside the light that asks it. */
export function Guide({ className, onOpen }: Props): ReactElement {
  const situation = useSituation();
  const silenced = useSettings(({ wisp }) => wisp === 'silent');
  const { words, offer, learned } = guidanceFor(situation);
  const speaks = situation.lead !== null || situation.refusal !== null || !(silenced || learned);

  return (
    <p className={`${styles.guide} ${className}`} role="note" aria-label="Guidance">
      <button className={styles.wisp} aria-label="Ask the Wisp" onClick={askWisp} />
      {speaks && (
        <>
          <span>{words}</span>
          {offer === 'rods' && <Link to="/rods">Upgrade</Link>}
          {offer === 'water' && <button onClick={() => onOpen('water')}>Go deeper</button>}
          {offer === 'elsewhere' && <button onClick={() => onOpen('water')}>Waters</button>}
          {offer === 'rod' && <button onClick={() => onOpen('rod')}>Change rod</button>}
          {offer === 'altar' && (
            <button
              aria-label="Go there, to the altar"
              onClick={() => sendCommand({ kind: 'followToAltar' })}
            >
              Go there
            </button>
          )}
          {offer === 'follow' && (
            <button aria-label="Follow the Wisp" onClick={() => sendCommand({ kind: 'follow' })}>
              Follow
            </button>
          )}
        </>
      )}
    </p>
  );
}
