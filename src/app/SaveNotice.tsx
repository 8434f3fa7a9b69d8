import { useState, type ReactElement } from 'react';
import { useProgress } from '@/save/progress';
import type { StorageTrouble } from '@/save/storage';
import styles from './SaveNotice.module.css';

const TROUBLES: Record<StorageTrouble['kind'], string> = {
  blocked: 'This browser is blocking storage. You can play on, and the game will save as soon as it can.',
  full: 'This browser’s storage is full. You can play on, and the game will save as soon as there is room.',
  newer:
    'Your save comes from a newer version of the game, and is left untouched. Reload to get that version.',
};

export function SaveNotice(): ReactElement | null {
  const message = useProgress(({ trouble, damage }) => {
    if (trouble) return TROUBLES[trouble.kind];
    return (
      damage && `Your save is damaged: ${damage}. It has been set aside, and what could be read is in play.`
    );
  });
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (!message || message === dismissed) return null;

  return (
    <aside className={styles.notice} role="alert">
      <p>{message}</p>
      <button className="capsule" onClick={() => setDismissed(message)}>
        Dismiss
      </button>
    </aside>
  );
}
