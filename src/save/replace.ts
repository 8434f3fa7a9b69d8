import { create } from 'zustand';
import { parseSave } from './parse';
import { commit, syncProgress, useProgress } from './progress';
import { formatSave, type Progress } from './schema';
import { readText, SAVE_KEY, writeText, type StorageTrouble } from './storage';

const REPLACED_KEY = 'cast-into-the-deep/replaced';

/** How many times this tab has replaced the save. */
export const useReplacements = create<number>(() => 0);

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
    useReplacements.setState((count) => count + 1);
    return null;
  }
  if (undoable) writeText(REPLACED_KEY, undoable);
  else localStorage.removeItem(REPLACED_KEY);
  return 'full';
}
