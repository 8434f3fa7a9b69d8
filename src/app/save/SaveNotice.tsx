import { useState, type ReactElement } from 'react';
import { useProgress } from '@/save/progress';
import type { Damage, StorageTrouble } from '@/save/storage';
import { download } from '@/ui/download';
import styles from './SaveNotice.module.css';

const TROUBLES: Record<StorageTrouble['kind'], string> = {
  blocked: 'This browser is blocking storage. You can play on, and the game will save as soon as it can.',
  full: 'This browser’s storage is full. You can play on, and the game will save as soon as there is room.',
  newer:
    'Your save is from a newer version of the game, and is left untouched. Nothing is saved until you update.',
};

const RECOVERIES: Record<Damage['fellBackOn'], string> = {
  backup: 'you are playing from its last good backup',
  salvage: 'everything else in it is in play',
  nothing: 'a new game has begun, since there was no backup',
};

const damageWords = ({ cause, fellBackOn }: Damage): string =>
  `Your save is damaged: ${cause}. It has been set aside, and ${RECOVERIES[fellBackOn]}.`;

export function SaveNotice(): ReactElement | null {
  const trouble = useProgress((state) => state.trouble?.kind);
  const damage = useProgress((state) => state.damage);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const message = trouble ? TROUBLES[trouble] : damage && damageWords(damage);
  if (!message || message === dismissed) return null;

  return (
    <aside className={styles.notice} role="alert">
      <p>{message}</p>
      {trouble === 'newer' && (
        <button className="capsule solid" onClick={() => location.reload()}>
          Update
        </button>
      )}
      {damage && (
        <button className="capsule" onClick={() => download('damaged.json', new Blob([damage.text]))}>
          Download it
        </button>
      )}
      <button className="capsule" onClick={() => setDismissed(message)}>
        Dismiss
      </button>
    </aside>
  );
}
