import { useEffect, useState, type ReactElement } from 'react';
import type { LossCause } from '@/game/fight/types';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import styles from './LossNotice.module.css';
import { lossWords, retryWords } from './words';

const READING_MS = 3200;

/** Why the fish was lost, or the lure came back. A loss stays long enough to read, even if she casts again at once, but not into the next bite or refusal. */
export function LossNotice(): ReactElement | null {
  const { session } = useGame();
  const hud = useHud();
  const [recent, setRecent] = useState<{ cause: LossCause } | null>(null);

  useEffect(
    () =>
      session.onEvent((event) => {
        if (event.kind === 'lost') setRecent(event);
        if (event.kind === 'bite' || event.kind === 'refused') setRecent(null);
      }),
    [session],
  );
  useEffect(() => {
    const timer = setTimeout(setRecent, READING_MS, null);
    return () => clearTimeout(timer);
  }, [recent]);

  const cause = hud.phase === 'lost' ? hud.lastLoss : recent?.cause;
  // An empty lure is no news once the next is cast.
  if (!cause || (cause === 'noBite' && hud.phase !== 'lost')) return null;
  const { what, advice } = lossWords(cause, hud);
  const retry = hud.midnight && retryWords(hud);
  return (
    <p
      key={cause}
      className={styles.loss}
      data-notice
      data-late={cause === 'taken'}
      data-mild={cause === 'noBite' || cause === 'lateStrike' || cause === 'cut'}
    >
      <strong>{what}:</strong> {advice}
      {retry && cause !== 'cut' && (
        <>
          {' '}
          <small>{retry}</small>
        </>
      )}
    </p>
  );
}
