import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { sendCommand } from '@/play/controls';
import { askWisp } from '@/play/wisp';
import { useSettings } from '@/save/settings';
import type { Menu } from '../menus/Menus';
import { guidanceFor } from './guidance';
import styles from './Guide.module.css';
import { useSituation } from './useSituation';
import { OFFERS, type Offer } from './words';

interface Props {
  className: string;
  onOpen: (menu: Menu) => void;
}

function OfferButton({ offer, onOpen }: { offer: Offer; onOpen: Props['onOpen'] }): ReactElement {
  const { word, name } = OFFERS[offer];
  if (offer === 'rods') return <Link to="/rods">{word}</Link>;

  function accept(): void {
    if (offer === 'follow') sendCommand({ kind: 'follow' });
    else if (offer === 'altar') sendCommand({ kind: 'followToAltar' });
    else onOpen(offer === 'rod' ? 'rod' : 'water');
  }

  return (
    <button aria-label={name} onClick={accept}>
      {word}
    </button>
  );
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
          {offer && <OfferButton offer={offer} onOpen={onOpen} />}
        </>
      )}
    </p>
  );
}
