import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { setAsideSaves } from '@/save/damage';
import { readSaveFile } from '@/save/file';
import { newerSave } from '@/save/load';
import { useProgress } from '@/save/progress';
import { progressIn, replaceProgress, useReplacedText, type Obstacle } from '@/save/replace';
import type { Synced } from '@/save/SaveSync';
import { NEW_PROGRESS, type Progress } from '@/save/schema';
import { useUnsavedSettings } from '@/save/settings';
import { fetchUpdate, useUpdateWaiting } from '../update';
import { downloadDamaged, downloadNewer, exportSave } from './downloads';
import { ReplaceDialog } from './ReplaceDialog';
import { SaveFilePicker } from './SaveFilePicker';
import styles from './SaveTools.module.css';
import { summaryOf } from './summary';

/** An undo names no save of its own, since another tab may change what there is to go back to. */
type Proposal = { kind: 'import' | 'startOver'; next: Progress } | { kind: 'undo' };

const WORDS: Record<Proposal['kind'], { question: string; done: string }> = {
  import: { question: 'Import this save?', done: 'The save is imported.' },
  startOver: { question: 'Start over?', done: 'You have started over.' },
  undo: { question: 'Go back to the earlier save?', done: 'The earlier save is back.' },
};

const OBSTACLES: Record<Obstacle, string> = {
  blocked: 'This browser is blocking storage',
  full: 'This browser has no room for the new save and a copy of the old one',
  outdated: 'Another tab has just replaced the save, so look again first',
};

const UNCHANGED = 'Nothing was changed, and your fish are as they were.';

/** These tools end a long dialog, so an answer would otherwise appear below its edge. */
const bringIntoView = (answer: HTMLElement | null): void => void answer?.scrollIntoView({ block: 'nearest' });

function holdingWords({ progress, trouble, unsaved, isInterim }: Synced): string {
  const summary = summaryOf(progress);
  if (unsaved)
    return `You have ${summary}, but the latest changes are not saved. Export them before you close this tab.`;
  if (trouble === 'blocked')
    return `You have ${summary}. This browser is blocking storage, so nothing can be saved.`;
  if (isInterim) return `Your save is from a newer version, and is untouched. Meanwhile you have ${summary}.`;
  return `This browser holds ${summary}. An exported file is safe if it ever forgets them.`;
}

/** `picked` is a file that the player has already chosen to import. */
export function SaveTools({ picked }: { picked?: File }): ReactElement {
  const synced = useProgress();
  const settingsUnsaved = useUnsavedSettings() !== null;
  const updateWaiting = useUpdateWaiting();
  const replacedText = useReplacedText();
  const replaced = useMemo(() => progressIn(replacedText), [replacedText]);
  const [damaged] = useState(() => setAsideSaves().at(-1));
  const [hasNewer] = useState(() => newerSave() !== undefined);
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const [outcome, setOutcome] = useState<{ refusal?: string; done?: string }>({});
  const next = proposal?.kind === 'undo' ? replaced : proposal?.next;

  function propose(proposed: Proposal): void {
    setOutcome({});
    setProposal(proposed);
  }

  function proposeImport(file: File): void {
    readSaveFile(file).then(
      (imported) => propose({ kind: 'import', next: imported }),
      ({ message }: Error) =>
        setOutcome({ refusal: `${UNCHANGED} ${file.name} was not imported: ${message}.` }),
    );
  }
  const importPicked = useEffectEvent(proposeImport);
  useEffect(() => picked && importPicked(picked), [picked]);

  function confirm(kind: Proposal['kind'], progress: Progress): void {
    const obstacle = replaceProgress(progress, replacedText);
    setOutcome(
      obstacle
        ? { refusal: `${UNCHANGED} ${OBSTACLES[obstacle]}.` }
        : { done: `${WORDS[kind].done} You now have ${summaryOf(progress)}.` },
    );
    setProposal(null);
  }

  return (
    <fieldset className={styles.tools}>
      <legend className="label aqua">Your save</legend>
      <p>{holdingWords(synced)}</p>
      {settingsUnsaved && <p>Your latest settings are not saved, and last only while this tab is open.</p>}
      <button className="capsule" onClick={exportSave}>
        Export
      </button>
      <SaveFilePicker onPick={proposeImport} />
      <button className="capsule" onClick={() => propose({ kind: 'startOver', next: NEW_PROGRESS })}>
        Start over
      </button>
      {replaced && (
        <button className="capsule" onClick={() => propose({ kind: 'undo' })}>
          Undo
        </button>
      )}
      {damaged !== undefined && (
        <button className="capsule" onClick={() => downloadDamaged(damaged)}>
          Download damaged save
        </button>
      )}
      {hasNewer && (
        <button className="capsule" onClick={downloadNewer}>
          Download newer save
        </button>
      )}
      {outcome.refusal && (
        <p ref={bringIntoView} role="alert" className={styles.refusal}>
          {outcome.refusal}
        </p>
      )}
      {outcome.done && (
        <p ref={bringIntoView} role="status" className={styles.done}>
          {outcome.done}
        </p>
      )}
      {(updateWaiting || synced.isInterim) && (
        <>
          <p>Updating reloads the game, and begins a new outing.</p>
          <button className="capsule" onClick={fetchUpdate}>
            Update
          </button>
        </>
      )}
      {proposal && next && (
        <ReplaceDialog
          title={WORDS[proposal.kind].question}
          next={next}
          forfeit={replaced}
          onConfirm={() => confirm(proposal.kind, next)}
          onCancel={() => setProposal(null)}
        />
      )}
    </fieldset>
  );
}
