import type { ReactElement } from 'react';
import { useGallery } from '@/play/stores/gallery';
import { useSceneStatus } from '@/play/stores/stage';
import { PictureButton } from '@/ui/PictureButton';
import { photographDrawing } from './drawn/photograph';

/** Saves what the glass shows, whether it is in 3D or drawn. */
export function TankPicture({ subject }: { subject: string }): ReactElement | null {
  const controls = useGallery((state) => state.controls);
  const pane = useGallery((state) => state.pane);
  if (useSceneStatus() === 'fallback' && pane)
    return <PictureButton subject={subject} take={() => photographDrawing(pane)} />;
  return controls && <PictureButton subject={subject} take={() => controls.photograph()} />;
}
