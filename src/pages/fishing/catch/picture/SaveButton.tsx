import { useState, type ReactElement } from 'react';
import { tierOf } from '@/catalogue/tiers';
import type { Catch } from '@/game/fight/types';
import { useLakePicture } from '@/play/stores/lakePicture';
import { useHud } from '@/play/view/hud';
import { IconButton } from '@/ui/IconButton';
import { savePicture, type Saving } from './savePicture';
import { fillsTheWidth } from '../fillsTheWidth';
import { captionOf } from './caption';
import { frameOfDrawing, frameOfScene } from './frames';
import { printOf } from './print';

const OUTCOMES: Record<Saving, string> = {
  shared: 'Picture shared.',
  downloaded: 'Picture saved.',
  cancelled: '',
  failed: 'The picture could not be made.',
};

export function SaveButton({ fish, drawing }: { fish: Catch; drawing: SVGSVGElement | null }): ReactElement {
  const tier = useHud((hud) => hud.tier);
  const [saving, setSaving] = useState<Saving | 'busy'>('cancelled');

  async function take(): Promise<Blob | null> {
    const { photograph } = useLakePicture.getState();
    const frame = drawing ? await frameOfDrawing(drawing) : photograph && (await frameOfScene(photograph));
    return frame && printOf(frame, captionOf(fish, tierOf(tier)), fillsTheWidth(fish, drawing !== null));
  }

  async function save(): Promise<void> {
    if (saving === 'busy') return;
    setSaving('busy');
    setSaving(
      await savePicture(
        fish.species.id,
        take().catch(() => null),
      ),
    );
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
