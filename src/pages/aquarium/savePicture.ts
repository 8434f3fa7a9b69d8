import type { TankControls } from '@/play/stores/gallery';
import { download } from '@/ui/download';

export async function savePicture(controls: TankControls, subject: string): Promise<void> {
  const picture = await controls.photograph();
  if (picture) download(`${subject}.png`, picture);
}
