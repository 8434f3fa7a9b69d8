import { create } from 'zustand';
import { NEW_PROGRESS, type Progress } from './schema';
import { loadSave, SAVE_KEY, storeSave, type Damage, type StorageTrouble } from './storage';

/** A pure change to the save. It may be run more than once, each time on a fresh read. */
export type Operation = (progress: Progress) => Progress;

interface ProgressState {
  progress: Progress;
  /** Why changes are not reaching storage, while that lasts. */
  trouble: StorageTrouble | null;
  /** What was wrong with a save that has been set aside. */
  damage: Damage | null;
}

const RETRY_MS = 3000;

export const useProgress = create<ProgressState>(() => ({
  progress: NEW_PROGRESS,
  trouble: null,
  damage: null,
}));

let unwritten: Operation[] = [];
let lastRead = NEW_PROGRESS;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Replays the unwritten changes on what is stored now, so that another tab's catches are kept too. */
export function syncProgress(): void {
  clearTimeout(retry);
  const found = loadSave();
  if (found.kind === 'read') lastRead = found.progress;
  const progress = unwritten.reduce((state, operation) => operation(state), lastRead);
  const upToDate = found.kind === 'read' && !found.damage && unwritten.length === 0;
  const trouble = upToDate ? null : storeSave(progress, found);
  if (trouble) {
    retry = setTimeout(syncProgress, RETRY_MS);
  } else {
    unwritten = [];
    lastRead = progress;
  }
  useProgress.setState(({ damage }) => ({
    progress,
    trouble,
    damage: (found.kind === 'read' && found.damage) || damage,
  }));
}

/** Applies a change, and has stored it by the time it returns, unless `trouble` says otherwise. */
export function commit(operation: Operation): void {
  unwritten.push(operation);
  syncProgress();
}

addEventListener('storage', ({ key }) => {
  if (key === SAVE_KEY || key === null) syncProgress();
});
syncProgress();
