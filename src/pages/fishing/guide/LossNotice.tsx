import { useEffect, useState, type ReactElement } from 'react';
import type { LossCause } from '@/game/fight/types';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import styles from './LossNotice.module.css';
import { LOSS_WORDS, retryWords, TOO_SOON } from './words';

const READING_MS = 3200;

/** Why the fish was lost, or the lure came back. A loss stays long enough to read, even if she casts again at once, but not into the next bite. */
export function LossNotice(): ReactElement | null {
  const { session } = useGame();
  const standing = useHud((hud) => (hud.phase === 'lost' ? hud.lastLoss : null));
  const tooSoon = useHud((hud) => hud.tooSoon);
  const retry = useHud((hud) => hud.midnight && retryWords(hud));
  const [recent, setRecent] = useState<{ cause: LossCause } | null>(null);

  useEffect(
    () =>
      session.onEvent((event) => {
        if (event.kind === 'lost') setRecent(event);
        if (event.kind === 'bite') setRecent(null);
      }),
    [session],
  );
  useEffect(() => {
    const timer = setTimeout(setRecent, READING_MS, null);
    return () => clearTimeout(timer);
  }, [recent]);

  const cause = tooSoon ? null : (standing ?? recent?.cause);
  if (!cause && !tooSoon) return null;
  const { what, advice } = cause ? LOSS_WORDS[cause] : TOO_SOON;
  return (
    <p
      key={cause}
      className={styles.loss}
      data-notice
      data-mild={tooSoon || cause === 'noBite' || cause === 'lateStrike' || cause === 'cut'}
    >
      <strong>{what}:</strong> {advice}
      {retry && cause !== 'cut' && (
        <>
          <br /> <small>{retry}</small>
        </>
      )}
    </p>
  );
}
