import { SAVE_VERSION } from './migrations';
import { TANK_LIMIT } from './operations';
import { parseSave } from './parse';
import { commit, syncProgress, useProgress } from './progress';
import { formatSave, type Progress } from './schema';
import { readText, SAVE_KEY, writeText, type StorageTrouble } from './storage';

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
  if (reading.save.progress.tank.length > TANK_LIMIT) {
    throw new Error(`it holds more than the limit of ${TANK_LIMIT.toLocaleString('en')} fish`);
  }
  return reading.save.progress;
}

/** What the last replacement took the place of. */
export function replacedProgress(): Progress | null {
  const reading = parseSave(readText(REPLACED_KEY) ?? '');
  return reading.kind === 'sound' ? reading.save.progress : null;
}

/** Replaces everything, but only once what it replaces has been stored for an undo. Says why if it cannot. */
export function replaceProgress(next: Progress): StorageTrouble['kind'] | null {
  syncProgress();
  const { progress, envelope, trouble } = useProgress.getState();
  if (trouble) return trouble.kind;
  // Starting over twice must not cost the undo of the first time.
  if (formatSave(next) === formatSave(progress)) return null;
  const undoable = readText(REPLACED_KEY);
  if (!writeText(REPLACED_KEY, formatSave(progress))) return 'full';
  // A commit that found no room would wait for some. This must be refused, so it is tried first.
  if (writeText(SAVE_KEY, formatSave(next, envelope))) {
    commit(() => next);
    return null;
  }
  if (undoable) writeText(REPLACED_KEY, undoable);
  else localStorage.removeItem(REPLACED_KEY);
  return 'full';
}
