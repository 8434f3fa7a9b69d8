import { useState, type ReactElement } from 'react';
import { IconButton } from './IconButton';
import { savePicture, type Saving } from './savePicture';

const OUTCOMES: Record<Saving, string> = {
  shared: 'Picture shared.',
  downloaded: 'Picture saved.',
  cancelled: '',
  failed: 'The picture could not be made.',
};

interface Props {
  /** It goes into the file's name. */
  subject: string;
  take: () => Promise<Blob | null>;
}

export function PictureButton({ subject, take }: Props): ReactElement {
  const [saving, setSaving] = useState<Saving | 'busy'>('cancelled');

  async function save(): Promise<void> {
    if (saving === 'busy') return;
    setSaving('busy');
    const taking = take().catch(() => null);
    setSaving(await savePicture(subject, taking));
  }

  return (
    <>
      <IconButton icon="picture" label="Save a picture" onClick={() => void save()} />
      <span className={saving === 'failed' ? undefined : 'unseen'} aria-live="polite">
        {saving === 'busy' ? '' : OUTCOMES[saving]}
      </span>
    </>
  );
}
