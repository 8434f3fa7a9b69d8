import { useState, type ReactElement } from 'react';
import type { Resident } from '@/play/stores/gallery';
import { releaseFish } from '@/save/operations';
import { commit } from '@/save/progress';
import { Dialog } from '@/ui/Dialog';
import { formatCount } from '@/ui/format';
import { IconButton } from '@/ui/IconButton';
import { lengthText } from '../words';
import styles from './SpeciesPanel.module.css';

interface Props {
  kin: readonly Resident[];
  chosen: Resident;
  onChoose: (key: string) => void;
}

/** For a species with more than one fish kept: steps between them, and lets a spare go. */
export function Kin({ kin, chosen, onChoose }: Props): ReactElement {
  const [leaving, setLeaving] = useState<Resident | null>(null);
  const place = kin.indexOf(chosen);
  const step = (by: number): void => onChoose(kin[(place + by + kin.length) % kin.length].key);

  function release({ fish }: Resident): void {
    setLeaving(null);
    commit(releaseFish(fish));
  }

  return (
    <div className={styles.kin}>
      <IconButton icon="previous" label="Previous of this species" onClick={() => step(-1)} />
      <span>
        {formatCount(place + 1)} of {formatCount(kin.length)}
      </span>
      <IconButton icon="next" label="Next of this species" onClick={() => step(1)} />
      <button className="capsule" onClick={() => setLeaving(chosen)}>
        Release
      </button>
      {leaving && (
        <Dialog title="Release this fish?" onClose={() => setLeaving(null)} className={styles.confirm}>
          <p>
            Your {lengthText(leaving.fish.lengthCm)} {leaving.species.name} goes back to the lake for good.
            Your records stay as they are.
          </p>
          <div>
            <button className="capsule solid" onClick={() => setLeaving(null)}>
              Keep it
            </button>
            <button className="capsule" onClick={() => release(leaving)}>
              Release it
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
