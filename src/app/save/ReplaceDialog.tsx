import type { ReactElement } from 'react';
import { findSpecies } from '@/catalogue/species';
import { useProgress } from '@/save/progress';
import { isSameProgress } from '@/save/replace';
import { quote } from '@/save/salvage';
import { NEW_PROGRESS, type Progress } from '@/save/schema';
import { Dialog } from '@/ui/Dialog';
import { formatCount } from '@/ui/format';
import styles from './SaveTools.module.css';
import { summaryOf } from './summary';

interface Props {
  title: string;
  next: Progress;
  /** What Undo would bring back now, and could not after this. */
  forfeit: Progress | null;
  onConfirm: () => void;
  onCancel: () => void;
}

/** An id from a later build and a mistyped one look alike, so the player is told of both. */
function UnknownSpecies({ tank }: Pick<Progress, 'tank'>): ReactElement | null {
  const unknown = tank.filter(({ species }) => !findSpecies(species));
  if (unknown.length === 0) return null;
  return (
    <p>
      This version does not know the species of {formatCount(unknown.length)} of those fish (“
      {quote(unknown[0].species)}”), and will keep them out of sight.
    </p>
  );
}

export function ReplaceDialog({ title, next, forfeit, onConfirm, onCancel }: Props): ReactElement {
  const progress = useProgress((state) => state.progress);
  const isChange = !isSameProgress(next, progress);
  const isLoss =
    isChange && forfeit && ![NEW_PROGRESS, next, progress].some((kept) => isSameProgress(kept, forfeit));
  return (
    <Dialog title={title} onClose={onCancel}>
      <div className={styles.tools}>
        {isChange ? (
          <p>
            Your <b>{summaryOf(progress)}</b> will be replaced by <b>{summaryOf(next)}</b>. You can undo this.
          </p>
        ) : (
          <p>
            That is the same as the <b>{summaryOf(progress)}</b> that you have, so nothing will change.
          </p>
        )}
        <UnknownSpecies tank={next.tank} />
        {isLoss && (
          <p>
            Undo goes back one step, so the <b>{summaryOf(forfeit)}</b> from before will be gone.
          </p>
        )}
        <button className="capsule" onClick={onConfirm}>
          Replace
        </button>
        <button className="capsule solid" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
