import type { ReactElement } from 'react';
import { useProgress } from '@/save/progress';
import { Dialog } from '@/ui/Dialog';
import { exportSave } from './save/downloads';

const ADVICE = 'This could not be loaded. Check your connection, then reload the page.';

/** Stands in for a dialog whose code would not load. */
export function DialogMissing({ title, onClose }: { title: string; onClose: () => void }): ReactElement {
  const unsaved = useProgress((state) => state.unsaved);
  const catches = unsaved
    ? 'Your latest catches are not saved, so export them first.'
    : 'Your catches are safe.';
  return (
    <Dialog title={title} onClose={onClose}>
      <p role="alert">{`${catches} ${ADVICE}`}</p>
      {unsaved && (
        <button className="capsule" onClick={exportSave}>
          Export
        </button>
      )}
    </Dialog>
  );
}
