import { syncProgress } from '@/save/progress';
import { formatSave, NEW_PROGRESS } from '@/save/schema';
import { BACKUP_KEY, SAVE_KEY } from '@/save/storage';

/** Writes a new game with these changes, as another tab would: this one has not read it yet. */
export function store(changes) {
  for (const key of [SAVE_KEY, BACKUP_KEY])
    localStorage.setItem(key, formatSave({ ...NEW_PROGRESS, ...changes }));
}

export const stored = () => JSON.parse(localStorage.getItem(SAVE_KEY)).state;

export function loadSave(changes) {
  store(changes);
  syncProgress();
}
