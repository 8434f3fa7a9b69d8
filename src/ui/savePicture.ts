import { download, fileNameOf } from './download';

export type Saving = 'shared' | 'downloaded' | 'cancelled' | 'failed';

/** Hands the player a PNG: through the share sheet where there is one, or else as a download. */
export async function savePicture(subject: string, taking: Promise<Blob | null>): Promise<Saving> {
  const picture = await taking;
  if (!picture) return 'failed';
  const name = `${subject}.png`;
  const files = [new File([picture], fileNameOf(name), { type: picture.type })];
  if (navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return 'shared';
    } catch (error) {
      // Any other refusal means that the sheet never opened, as when the press has gone stale.
      if ((error as Error).name === 'AbortError') return 'cancelled';
    }
  }
  download(name, picture);
  return 'downloaded';
}
