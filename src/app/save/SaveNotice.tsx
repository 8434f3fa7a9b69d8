import { useState, type ReactElement } from 'react';
import { useStage } from '@/play/stage';
import { useUnkeptMilestone } from '@/save/keeping';
import { useProgress } from '@/save/progress';
import type { Damage, StorageTrouble } from '@/save/storage';
import { fetchUpdate } from '../update';
import { downloadDamaged, exportSave } from './downloads';
import styles from './SaveNotice.module.css';

const TROUBLES: Record<StorageTrouble['kind'], string> = {
  blocked: 'This browser is blocking storage. You can play on, and the game will save as soon as it can.',
  full: 'This browser’s storage is full. You can play on, and the game will save as soon as there is room.',
  newer:
    'Your save is from a newer version of the game, and is left untouched. Nothing is saved until you update.',
};

const RECOVERIES: Record<Damage['fellBackOn'], string> = {
  backup: 'you are playing from its last good backup',
  mending: 'you are playing from a copy mended with its last good backup',
  salvage: 'everything else in it is in play',
  nothing: 'a new game has begun, since there was no backup',
};

const damageWords = ({ cause, fellBackOn }: Damage): string =>
  `Your save is damaged: ${cause}. It is kept as it was found, and ${RECOVERIES[fellBackOn]}.`;

const milestoneWords = (species: number): string =>
  `You have ${species} species. Export a copy, in case this browser clears its data.`;

export function SaveNotice(): ReactElement | null {
  const [seen, setSeen] = useState<{ damage?: string; trouble?: string }>({});
  const stored = useProgress();
  // Trouble that ends and comes back is news again.
  if (seen.trouble && !stored.trouble) setSeen({ damage: seen.damage });
  const trouble = stored.trouble?.kind === seen.trouble ? null : stored.trouble?.kind;
  const damage = stored.damage?.text === seen.damage ? null : stored.damage;
  const faults = [damage && damageWords(damage), trouble && TROUBLES[trouble]].filter(Boolean).join(' ');

  const reached = useUnkeptMilestone();
  const onLake = useStage(({ scene }) => scene === 'lake');
  const words = faults || (reached && !onLake && milestoneWords(reached));
  if (!words) return null;

  function dismiss(): void {
    if (faults) setSeen({ damage: stored.damage?.text, trouble: stored.trouble?.kind });
    else useUnkeptMilestone.setState(null);
  }

  return (
    <div className={styles.notice} role={faults ? 'alert' : 'status'}>
      <p>{words}</p>
      {damage && (
        <button className="capsule" onClick={() => downloadDamaged(damage.text)}>
          Download it
        </button>
      )}
      {trouble === 'newer' && (
        <button className="capsule solid" onClick={fetchUpdate}>
          Update
        </button>
      )}
      {trouble !== 'newer' && !damage && (
        <button className="capsule" onClick={exportSave}>
          Export
        </button>
      )}
      <button className="capsule" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}
