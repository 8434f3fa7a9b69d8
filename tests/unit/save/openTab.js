import { afterEach, beforeEach, vi } from 'vitest';
import { recordCatch } from '@/save/operations';

export const KEY = 'cast-into-the-deep/save';
export const BACKUP = 'cast-into-the-deep/backup';

export const catchOf = (species, lengthCm = 20) =>
  recordCatch({ species, lengthCm, weightKg: 0.1, cursed: false, caughtAt: '2026-01-01T00:00:00Z' }, 10);
export const stored = (key = KEY) => JSON.parse(localStorage.getItem(key)).state;

/** Loads and starts the stores afresh, as a new tab does. */
export async function openTab(text) {
  if (text !== undefined) localStorage.setItem(KEY, text);
  vi.resetModules();
  const { commit, dismissDamage, syncProgress, useProgress } = await import('@/save/progress');
  const { replaceProgress } = await import('@/save/replace');
  const { noteInSettings, useSettings } = await import('@/save/settings');
  (await import('@/save/start')).startSave();
  return {
    commit,
    dismissDamage,
    note: noteInSettings,
    replace: replaceProgress,
    settings: useSettings,
    sync: syncProgress,
    state: useProgress.getState,
  };
}

export const refuseWrites = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });

const QUOTA = 5_000_000;

/** Uses up jsdom's own quota, all but `room` characters. */
export function fillStorage(room = 0) {
  const used = Object.entries({ ...localStorage, filler: '' })
    .flat()
    .join('').length;
  localStorage.setItem('filler', 'x'.repeat(QUOTA - used - room));
}

/** Whether the browser would ask before leaving. */
export const asksToLeave = () => !document.dispatchEvent(new Event('beforeunload', { cancelable: true }));

let listening;
beforeEach(() => {
  vi.useFakeTimers();
  listening = new AbortController();
  // Every tab here shares one window, and must not outlive its test.
  vi.stubGlobal('addEventListener', (type, listener) =>
    document.addEventListener(type, listener, { signal: listening.signal }),
  );
});
afterEach(() => {
  listening.abort();
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
});
