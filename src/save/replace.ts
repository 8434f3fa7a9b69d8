import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { settingAside } from './damage';
import { parseSave } from './parse';
import { commitAtOnce, syncProgress, useProgress } from './progress';
import { formatSave, type Progress } from './schema';
import { backupRemoval, isNewer, readText, type StorageTrouble, type Write } from './storage';

const REPLACED_KEY = 'cast-into-the-deep/replaced';

/** `outdated`: another tab has replaced the save since the player was told what this would do. */
export type Obstacle = StorageTrouble | 'outdated';

/** How many times this tab has replaced the save. */
export const useReplacements = create<number>(() => 0);

const replacedText = (): string | null => readText(REPLACED_KEY);

function onReplacement(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  const unsubscribe = useReplacements.subscribe(onChange);
  return () => {
    removeEventListener('storage', onChange);
    unsubscribe();
  };
}

/** The stored text of what the last replacement, in any tab, took the place of. */
export const useReplacedText = (): string | null => useSyncExternalStore(onReplacement, replacedText);

export function progressIn(text: string | null): Progress | null {
  const reading = parseSave(text ?? '');
  return reading.kind === 'sound' ? reading.save.progress : null;
}

export const isSameProgress = (one: Progress, other: Progress): boolean =>
  formatSave(one) === formatSave(other);

/**
 * Replaces everything, but only together with storing what it replaces for an undo. Says why if it cannot.
 * `undoable` is the earlier save that the player agreed to give up or go back to.
 */
export function replaceProgress(next: Progress, undoable = replacedText()): Obstacle | null {
  syncProgress();
  const { progress, trouble, isInterim } = useProgress.getState();
  if (trouble === 'blocked') return trouble;
  if (undoable !== replacedText()) return 'outdated';
  // Starting over twice must not cost the undo of the first time.
  if (isSameProgress(next, progress)) return null;
  const first: Write[] = [
    // The old backup must not outlast its save, even if there is no room for a new one.
    ...(isInterim ? [] : backupRemoval()),
    [REPLACED_KEY, formatSave(progress)],
  ];
  if (!commitAtOnce(() => next, [...settingAside([isNewer(undoable) ? undoable : null]), ...first]))
    return 'full';
  useReplacements.setState((count) => count + 1);
  return null;
}
