import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useHasUnsavedChanges } from '@/save/unsaved';
import { Boundary } from '@/ui/Boundary';
import { DialogMissing } from '../DialogMissing';
import { useNotice } from './notices';
import { SaveFilePicker } from './SaveFilePicker';
import styles from './SaveNotice.module.css';

const ImportDialog = lazy(() => import('./ImportDialog'));

export function SaveNotice(): ReactElement {
  const notice = useNotice();
  const unsaved = useHasUnsavedChanges();
  const [file, setFile] = useState<File | null>(null);
  const closeImport = (): void => setFile(null);

  return (
    <>
      {notice && (
        <div key={notice.words} className={styles.notice} role={notice.isFault ? 'alert' : 'status'}>
          <p>{notice.words}</p>
          <div className={styles.actions}>
            {Object.entries(notice.actions).map(([label, act]) => (
              <button key={label} className="capsule" onClick={act}>
                {label}
              </button>
            ))}
            {notice.offersImport && <SaveFilePicker onPick={setFile} />}
            <button className="capsule" onClick={notice.dismiss}>
              Dismiss
            </button>
          </div>
        </div>
      )}
      {unsaved && (
        <p className={styles.unsaved} role="status">
          Not saved
        </p>
      )}
      {file && (
        <Boundary fallback={<DialogMissing title="Import" onClose={closeImport} />}>
          <Suspense>
            <ImportDialog file={file} onClose={closeImport} />
          </Suspense>
        </Boundary>
      )}
    </>
  );
}
