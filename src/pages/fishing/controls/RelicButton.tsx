import { useEffect, type ReactElement } from 'react';
import { pressBell, pressKnife, stowRelics, useRelics } from '@/play/stores/relics';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { RelicGlyph } from '@/ui/RelicGlyph';
import { BELL_REFUSALS } from '../guide/words';
import { Key } from './Key';
import { usePrompts } from './prompts';
import styles from './RelicButton.module.css';

function KnifeButton(): ReactElement {
  const game = useGame();
  const drawn = useRelics((relics) => relics.knifeDrawn);
  const offered = useHud((hud) => hud.midnight === 'sounding');
  const { device, cut: key } = usePrompts();
  // A Knife drawn to reach the guardians must not cut away the round that begins before the second press.
  useEffect(() => stowRelics, [offered]);
  return (
    <button
      className={styles.relic}
      data-relic
      data-tone={drawn ? 'rose' : offered ? 'gold' : 'quiet'}
      aria-keyshortcuts={key}
      data-repeats
      title="Press twice"
      onClick={() => pressKnife(game)}
    >
      <RelicGlyph relic="knife" />
      <span>
        Cut the line{' '}
        {drawn ? (
          <b>{device === 'touch' ? 'tap' : 'press'} again</b>
        ) : (
          <small aria-hidden="true">{device === 'touch' ? 'tap' : key} twice</small>
        )}
      </span>
    </button>
  );
}

function BellButton(): ReactElement | null {
  const game = useGame();
  const bell = useHud((hud) => hud.bell);
  const atMidnight = useHud((hud) => hud.midnight !== null);
  const key = usePrompts().bell;
  if (!bell) return null;
  const refusal = bell === 'ring' || bell === 'still' ? undefined : BELL_REFUSALS[bell];
  return (
    <button
      className={styles.relic}
      data-relic
      data-tone={bell === 'ring' ? 'gold' : 'quiet'}
      aria-keyshortcuts={key}
      data-yields
      data-fades
      aria-disabled={refusal !== undefined}
      title={refusal}
      onClick={() => pressBell(game)}
    >
      <RelicGlyph relic="bell" />
      <span>{atMidnight ? 'End midnight' : 'Ring the Bell'}</span>
      <Key>{key}</Key>
    </button>
  );
}

/** The Knife in a fight, the scroll on an altar and otherwise the Bell, on the far side from the thumb that reels. */
export function RelicButton({ onRead }: { onRead: () => void }): ReactElement | null {
  const canCut = useHud((hud) => hud.canCut);
  const landed = useHud((hud) => hud.phase === 'landed');
  const isAtop = useHud((hud) => hud.climb === 'atop');
  if (landed) return null;
  if (isAtop)
    return (
      <button className={styles.relic} data-relic data-tone="gold" aria-haspopup="dialog" onClick={onRead}>
        <RelicGlyph relic="altar" />
        <span>Read the scroll</span>
      </button>
    );
  return canCut ? <KnifeButton /> : <BellButton />;
}
