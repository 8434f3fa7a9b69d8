import type { ReactElement } from 'react';
import { askWisp } from '@/play/stores/wispAnswer';
import { useGame } from '@/play/useGame';
import type { Menu } from '../menus/Menus';
import styles from './Guide.module.css';
import { OfferButton } from './OfferButton';
import { useSituation } from './useSituation';
import { useWispLine } from './useWispLine';

interface Props {
  className: string;
  onOpen: (menu: Menu) => void;
}

/** The Wisp's line, beside the light that asks it. */
export function Guide({ className, onOpen }: Props): ReactElement {
  const { session } = useGame();
  const line = useWispLine(useSituation());

  return (
    <p className={`${styles.guide} ${className}`} role="note" aria-label="Guidance">
      <button className={styles.wisp} aria-label="Ask the Wisp" onClick={() => askWisp(session)} />
      {line && (
        <>
          <span>{line.words}</span>
          {line.offer && <OfferButton offer={line.offer} rod={line.rod} onOpen={onOpen} />}
        </>
      )}
    </p>
  );
}
