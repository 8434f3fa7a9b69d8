import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { findSpecies } from '@/catalogue/species';
import { caughtOverall } from '@/save/collection';
import { readSaveFile } from '@/save/file';
import { useProgress } from '@/save/progress';
import { replacedProgress, replaceProgress } from '@/save/replace';
import { quote } from '@/save/salvage';
import { NEW_PROGRESS, type Progress } from '@/save/schema';
import { setAsideSaves, type StorageTrouble } from '@/save/storage';
import { Dialog } from '@/ui/Dialog';
import { formatCount } from '@/ui/format';
import { downloadDamaged, exportSave } from './downloads';
import styles from './SaveTools.module.css';

interface Proposal {
  title: string;
  next: Progress;
}

const OBSTACLES: Record<StorageTrouble['kind'], string> = {
  blocked: 'this browser is blocking storage',
  full: 'this browser has no room for the new save and a copy of the old one',
  newer: 'your save is from a newer version of the game',
};

const summaryOf = (progress: Progress): string =>
  `${caughtOverall(progress)} species, ${formatCount(progress.tank.length)} fish and ${formatCount(progress.points)} points`;

/** An id from a later build and a mistyped one look alike, so she is told of both. */
function Strangers({ tank }: Pick<Progress, 'tank'>): ReactElement | null {
  const strangers = tank.filter(({ species }) => !findSpecies(species));
  if (strangers.length === 0) return null;
  return (
    <p>
      This version does not know the species of {formatCount(strangers.length)} of those fish (“
      {quote(strangers[0].species)}”), and will keep them out of sight.
    </p>
  );
}

export function SaveTools(): ReactElement {
  const progress = useProgress((state) => state.progress);
  const picker = useRef<HTMLInputElement>(null);
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const [replaced, setReplaced] = useState(replacedProgress);
  const [damaged] = useState(() => setAsideSaves().at(-1));
  const [refusal, setRefusal] = useState('');

  function propose(title: string, next: Progress): void {
    setRefusal('');
    setProposal({ title, next });
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Or choosing the same file again, once mended, would go unnoticed.
    target.value = '';
    if (!file) return;
    readSaveFile(file).then(
      (next) => propose('Import this save?', next),
      ({ message }: Error) => setRefusal(`${file.name} was not imported: ${message}. Nothing was changed.`),
    );
  }

  function confirm({ next }: Proposal): void {
    const obstacle = replaceProgress(next);
    if (obstacle) setRefusal(`Nothing was changed: ${OBSTACLES[obstacle]}.`);
    setReplaced(replacedProgress());
    setProposal(null);
  }

  return (
    <fieldset className={styles.tools}>
      <legend className="label aqua">Your save</legend>
      <p>This browser holds {summaryOf(progress)}. An exported file is safe if it ever forgets them.</p>
      <button className="capsule" onClick={exportSave}>
        Export
      </button>
      <button className="capsule" onClick={() => picker.current?.click()}>
        Import
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label="Save file"
        hidden
        onChange={choose}
      />
      <button className="capsule" onClick={() => propose('Start over?', NEW_PROGRESS)}>
        Start over
      </button>
      {replaced && (
        <button className="capsule" onClick={() => propose('Go back to the earlier save?', replaced)}>
          Undo
        </button>
      )}
      {damaged && (
        <button className="capsule" onClick={() => downloadDamaged(damaged)}>
          Download damaged save
        </button>
      )}
      {refusal && (
        <p role="alert" className={styles.refusal}>
          {refusal}
        </p>
      )}
      {proposal && (
        <Dialog title={proposal.title} onClose={() => setProposal(null)}>
          <div className={styles.tools}>
            <p>
              Your <b>{summaryOf(progress)}</b> will be replaced by <b>{summaryOf(proposal.next)}</b>. You can
              undo this.
            </p>
            <Strangers tank={proposal.next.tank} />
            {replaced && replaced !== proposal.next && replaced.tank.length > 0 && (
              <p>
                Undo goes back one step, so the <b>{summaryOf(replaced)}</b> from before will be gone.
              </p>
            )}
            <button className="capsule" onClick={() => confirm(proposal)}>
              Replace
            </button>
            <button className="capsule solid" onClick={() => setProposal(null)}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
    </fieldset>
  );
}
