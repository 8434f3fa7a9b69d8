import type { ReactElement } from 'react';
import { useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import { usePrompts } from '../controls/prompts';
import { refusalWords, toldRefusal } from '../guide/tempting';
import { BesideHook } from '../hud/BesideHook';
import styles from './LureWords.module.css';

/** Says that a nip is no bite, and why a fish has turned away. The Announcer says the same by ear. */
export function LureWords(): ReactElement | null {
  const hud = useHud();
  const progress = useProgress((state) => state.progress);
  const prompts = usePrompts();
  if (hud.stage === 'nip')
    return (
      <BesideHook key="nip">
        <p className={styles.words}>Only a nip</p>
      </BesideHook>
    );
  const refusal = toldRefusal(hud, progress);
  if (!refusal || prompts.assisted) return null;
  const { what, how } = refusalWords(refusal, prompts);
  return (
    <BesideHook key={refusal.fish.id}>
      <p className={styles.words}>
        {what}: <b className="aqua">{how}</b>
      </p>
    </BesideHook>
  );
}
