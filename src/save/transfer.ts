import { TANK_LIMIT } from './operations';
import { commit, useProgress } from './progress';
import { parseSave, SAVE_VERSION, type Progress } from './schema';
import { loadSave, readCopy, SAVE_KEY, writeCopy } from './storage';

const REPLACED_KEY = 'cast-into-the-deep/replaced';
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

  const reading = parseSave(text);
  if (reading.kind === 'damaged') throw new Error(reading.cause);
  if (reading.kind === 'newer') {
    throw new Error(
      `it is a version ${reading.version} save, and this game reads up to version ${SAVE_VERSION}`,
    );
  }
  if (reading.progress.tank.length > TANK_LIMIT) {
    throw new Error(`it holds more than the limit of ${TANK_LIMIT.toLocaleString('en')} fish`);
  }
  return reading.progress;
}

/** What the last replacement took the place of. */
export const replacedProgress = (): Progress | null =>
  loadSave().kind === 'read' ? readCopy(REPLACED_KEY) : null;

/** Replaces everything, but only once what it replaces has been stored for an undo. Says whether it did. */
export function replaceProgress(next: Progress): boolean {
  const { progress, trouble } = useProgress.getState();
  const undoable = replacedProgress();
  if (trouble || !writeCopy(REPLACED_KEY, progress)) return false;
  if (!writeCopy(SAVE_KEY, next)) {
    if (undoable) writeCopy(REPLACED_KEY, undoable);
    return false;
  }
  // Changes nothing, but reads the new save and backs it up.
  commit((stored) => stored);
  return true;
}
