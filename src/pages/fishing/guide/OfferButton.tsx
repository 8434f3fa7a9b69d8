import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useGame } from '@/play/useGame';
import { rodAddress } from '@/ui/addresses';
import type { Menu } from '../menus/Menus';
import styles from './Guide.module.css';
import { OFFERS, type Offer } from './words';

interface Props {
  offer: Offer;
  rod?: { id: string };
  onOpen: (menu: Menu) => void;
}

/** What a line of the Wisp's ends in. */
export function OfferButton({ offer, rod, onOpen }: Props): ReactElement {
  const { controls } = useGame();
  const { word, name } = OFFERS[offer];
  if (offer === 'rods') return <Link to={rod ? rodAddress(rod) : '/rods'}>{word}</Link>;

  function accept(): void {
    if (offer === 'follow') controls.sendCommand({ kind: 'follow' });
    else if (offer === 'altar') controls.sendCommand({ kind: 'followToAltar' });
    else onOpen(offer === 'rod' ? 'rod' : 'water');
  }

  return (
    <button aria-label={name} onClick={accept}>
      {word}
      {offer === 'follow' && <span className={styles.roomy}> the Wisp</span>}
    </button>
  );
}
