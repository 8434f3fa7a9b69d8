import { create } from 'zustand';
import type { Operation } from './operations';
import { NEW_SAVE } from './schema';
import { SAVE_KEY } from './storage';
import { Tab, type Synced } from './Tab';

const RETRY_MS = 3000;

export const useProgress = create<Synced>(() => ({ ...NEW_SAVE, trouble: null, damage: null }));

const tab = new Tab(Math.random().toString(36).slice(2, 10));
let retry: ReturnType<typeof setTimeout> | undefined;

/** Brings this tab and storage up to date with each other, and keeps trying until it has. */
export function syncProgress(): void {
  clearTimeout(retry);
  const synced = tab.sync();
  if (synced.trouble) retry = setTimeout(syncProgress, RETRY_MS);
  useProgress.setState(({ damage }) => ({ ...synced, damage: synced.damage ?? damage }));
}

/** Applies a change, and has stored it by the time it returns, unless `trouble` says otherwise. */
export function commit(operation: Operation): void {
  tab.change(operation);
  syncProgress();
}

addEventListener('storage', ({ key, newValue }) => {
  if (key !== SAVE_KEY && key !== null) return;
  tab.hear(newValue ?? '');
  syncProgress();
});
// The last chance for a write that has been failing.
addEventListener('pagehide', () => useProgress.getState().trouble && syncProgress());
// A page that comes back through the history has heard nothing while it was away.
addEventListener('pageshow', ({ persisted }) => persisted && syncProgress());
syncProgress();
