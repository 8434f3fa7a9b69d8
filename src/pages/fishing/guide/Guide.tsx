import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { sendCommand } from '@/play/controls';
import { askWisp } from '@/play/wisp';
import { useSettings } from '@/save/settings';
import { guidanceFor } from './guidance';
import styles from './Guide.module.css';
import { useSituation } from './useSituation';

interface Props {
  className: string;
  onChooseWater: () => void;
}

/** The Wisp's line, beside the light that asks it. */
export function Guide({ className, onChooseWater }: Props): ReactElement {
  const situation = useSituation();
  const silenced = useSettings(({ wisp }) => wisp === 'silent');
  const { words, offer, learned } = guidanceFor(situation);
  const speaks = situation.lead !== null || !(silenced || learned);

  return (
    <p className={`${styles.guide} ${className}`} role="note" aria-label="Guidance">
      <button className={styles.wisp} aria-label="Ask the Wisp" onClick={askWisp} />
      {speaks && (
        <>
          <span>{words}</span>
          {offer === 'rods' && <Link to="/rods">Upgrade</Link>}
          {offer === 'water' && <button onClick={onChooseWater}>Go deeper</button>}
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
