import { useState, type ReactElement } from 'react';
import type { Resident } from '@/play/stores/gallery';
import { releaseFish } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import type { SpeciesRecord } from '@/save/schema';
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

const nameOf = ({ fish, species }: Resident): string => `${lengthText(fish.lengthCm)} ${species.name}`;

function recordWords({ fish }: Resident, record: SpeciesRecord | undefined): string {
  const held = [
    fish.lengthCm === record?.bestLengthCm && 'length',
    fish.weightKg === record?.bestWeightKg && 'weight',
  ].filter(Boolean);
  if (fish.cursed || held.length === 0) return 'Your records stay as they are.';
  return `It holds your record for ${held.join(' and ')}, which will still stand.`;
}

/** For a species with more than one fish kept: steps between them, and lets a spare go. */
export function Kin({ kin, chosen, onChoose }: Props): ReactElement {
  const record = useProgress(({ progress }) => progress.species[chosen.species.id]);
  const [leaving, setLeaving] = useState<Resident | null>(null);
  const [gone, setGone] = useState<Resident | null>(null);
  const place = kin.indexOf(chosen);

  function step(by: number): void {
    setGone(null);
    onChoose(kin[(place + by + kin.length) % kin.length].key);
  }

  function release(resident: Resident): void {
    setLeaving(null);
    commit(releaseFish(resident.fish));
    setGone(resident);
  }

  return (
    <>
      {kin.length > 1 && (
        <div className={styles.kin}>
          <IconButton icon="previous" label="Previous of this species" onClick={() => step(-1)} />
          <span aria-live="polite">
            {formatCount(place + 1)} of {formatCount(kin.length)}
          </span>
          <IconButton icon="next" label="Next of this species" onClick={() => step(1)} />
          <button className="capsule" onClick={() => setLeaving(chosen)}>
            Release
          </button>
        </div>
      )}
      <p className={gone ? styles.gone : 'unseen'} role="status">
        {gone && `Your ${nameOf(gone)} is back in the lake.`}
      </p>
      {leaving && (
        <Dialog title="Release this fish?" onClose={() => setLeaving(null)} className={styles.confirm}>
          <p>
            Your {nameOf(leaving)} goes back to the lake for good. {recordWords(leaving, record)}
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
    </>
  );
}
