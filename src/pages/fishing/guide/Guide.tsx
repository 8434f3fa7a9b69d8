import type { ReactElement } from 'react';
import { askWisp } from '@/play/stores/wispAnswer';
import { useGame } from '@/play/useGame';
import { useSettings } from '@/save/settings';
import type { Menu } from '../menus/Menus';
import { guidanceFor } from './guidance';
import styles from './Guide.module.css';
import { OfferButton } from './OfferButton';
import { useSituation } from './useSituation';

interface Props {
  className: string;
  onOpen: (menu: Menu) => void;
}

/** The Wisp's line, beside the light that asks it. */
export function Guide({ className, onOpen }: Props): ReactElement {
  const { session } = useGame();
  const situation = useSituation();
  const silenced = useSettings(({ wisp }) => wisp === 'silent');
  const { words, offer, learned } = guidanceFor(situation);
  const speaks =
    (situation.lead !== null && situation.hud.phase !== 'bite') ||
    situation.refusal !== null ||
    !(silenced || learned);

  return (
    <p className={`${styles.guide} ${className}`} role="note" aria-label="Guidance">
      <button className={styles.wisp} aria-label="Ask the Wisp" onClick={() => askWisp(session)} />
      {speaks && (
        <>
          <span>{words}</span>
          {offer && <OfferButton offer={offer} onOpen={onOpen} />}
        </>
      )}
    </p>
  );
}
