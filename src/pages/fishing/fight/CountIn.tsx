import type { ReactElement } from 'react';
import { useCountIn } from '@/play/stores/countIn';
import { useHud, type Hud } from '@/play/view/hud';
import { usePrompts } from '../controls/prompts';
import { cueWords, leanWords } from '../guide/words';
import styles from './CountIn.module.css';

const cueIn = (hud: Hud): string => (hud.phase === 'bite' ? 'A bite: strike' : cueWords(hud));

/** The count before a resumed bite or fight. It takes over the cue, since the player's eyes are coming from a menu. */
export function CountIn(): ReactElement {
  const count = useCountIn();
  const cue = useHud(cueIn);
  const lean = useHud(leanWords);
  const reel = useHud(({ phase, reeling }) => phase === 'fighting' && (reeling ? 'running' : 'stopped'));
  const { toggles } = usePrompts();
  const reelWords = toggles && reel ? ` The reel was ${reel}.` : '';
  return (
    <>
      {count > 0 && (
        <div className={styles.count} role="timer" aria-label="Resuming" data-notice>
          <b key={count}>{count}</b>
          <p>
            <span className="label">Get ready</span>
            <strong key={cue}>{cue}</strong>
            {lean && <span>{lean}</span>}
          </p>
        </div>
      )}
      {/* Said once: three numbers would still be being read out when the fish moved. */}
      <p className="unseen" aria-live="assertive">
        {count > 0 && <span>{`Resuming in 2 seconds. ${cue}.${lean ? ` ${lean}.` : ''}${reelWords}`}</span>}
      </p>
    </>
  );
}
