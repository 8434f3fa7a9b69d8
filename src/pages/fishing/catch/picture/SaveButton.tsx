import type { ReactElement } from 'react';
import { tierOf } from '@/catalogue/tiers';
import type { Catch } from '@/game/fight/types';
import { useLakePicture } from '@/play/stores/lakePicture';
import { useHud } from '@/play/view/hud';
import { PictureButton } from '@/ui/PictureButton';
import { fillsTheWidth } from '../fillsTheWidth';
import { captionOf } from './caption';
import { frameOfDrawing, frameOfScene } from './frames';
import { printOf } from './print';

export function SaveButton({ fish, drawing }: { fish: Catch; drawing: SVGSVGElement | null }): ReactElement {
  const tier = useHud((hud) => hud.tier);

  async function take(): Promise<Blob | null> {
    const { photograph } = useLakePicture.getState();
    const frame = drawing ? await frameOfDrawing(drawing) : photograph && (await frameOfScene(photograph));
    return frame && printOf(frame, captionOf(fish, tierOf(tier)), !drawing && fillsTheWidth(fish));
  }

  return <PictureButton subject={fish.species.id} take={take} />;
}
