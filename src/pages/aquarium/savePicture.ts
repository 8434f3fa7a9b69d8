import type { TankControls } from '@/play/gallery';

/** Long enough for any browser to have begun the download. */
const KEEP_LINK_MS = 10_000;

export async function savePicture(controls: TankControls, subject: string): Promise<void> {
  const picture = await controls.photograph();
  if (!picture) return;
  const href = URL.createObjectURL(picture);
  Object.assign(document.createElement('a'), { href, download: `cast-into-the-deep-${subject}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_LINK_MS);
}
