import { SAVE_VERSION } from './migrations';
import { TANK_LIMIT } from './operations';
import { parseSave } from './parse';
import type { Progress } from './schema';
import { absurdSizeIn } from './sizes';

const LARGEST_FILE = { bytes: 5 * 1024 * 1024, words: '5 MB' };

/** Rejects with the reason, in words for the player. */
export async function readSaveFile(file: Blob): Promise<Progress> {
  if (file.size > LARGEST_FILE.bytes) throw new Error(`it is over the limit of ${LARGEST_FILE.words}`);
  // Unlike Blob.text(), FileReader honours a UTF-16 byte-order mark, which Windows editors can write.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error('the browser could not read it'));
    reader.readAsText(file);
  });

  const reading = parseSave(text, { tankLimit: TANK_LIMIT });
  if ('cause' in reading) throw new Error(reading.cause);
  if (reading.kind === 'newer') {
    throw new Error(
      `it is a version ${reading.version} save, and this game reads up to version ${SAVE_VERSION}`,
    );
  }
  const absurdity = absurdSizeIn(reading.save.progress);
  if (absurdity) throw new Error(absurdity);
  return reading.save.progress;
}
