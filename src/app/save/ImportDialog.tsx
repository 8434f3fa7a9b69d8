import type { ReactElement } from 'react';
import { Dialog } from '@/ui/Dialog';
import { SaveTools } from './SaveTools';

/** For an import that begins at a notice, outside Settings. */
export default function ImportDialog({ file, onClose }: { file: File; onClose: () => void }): ReactElement {
  return (
    <Dialog title="Import" onClose={onClose}>
      <SaveTools picked={file} />
    </Dialog>
  );
}
