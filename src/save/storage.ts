import { formatSave, NEW_PROGRESS, parseSave, type Progress, type Reading } from './schema';

export const SAVE_KEY = 'cast-into-the-deep/save';
const SET_ASIDE_KEY = 'cast-into-the-deep/damaged';

export type StorageTrouble = { kind: 'blocked' } | { kind: 'full' } | { kind: 'newer'; version: number };

export type Loaded = Reading | { kind: 'blocked' };

export function loadSave(): Loaded {
  try {
    const text = localStorage.getItem(SAVE_KEY);
    return text === null ? { kind: 'sound', progress: NEW_PROGRESS } : parseSave(text);
  } catch {
    return { kind: 'blocked' };
  }
}

/** Copies the stored text, byte for byte, to the first free key, unless it is there already. */
function setAside(): void {
  const text = localStorage.getItem(SAVE_KEY) ?? '';
  for (let copy = 1; ; copy++) {
    const key = `${SET_ASIDE_KEY}-${copy}`;
    const held = localStorage.getItem(key);
    if (held === null) localStorage.setItem(key, text);
    if (held === null || held === text) return;
  }
}

/** Writes `progress` over what `loadSave` has just found, where that loses nothing. Says why if it cannot. */
export function storeSave(progress: Progress, found: Loaded): StorageTrouble | null {
  if (found.kind === 'blocked' || found.kind === 'newer') return found;
  try {
    if (found.kind === 'damaged') setAside();
    localStorage.setItem(SAVE_KEY, formatSave(progress));
    return null;
  } catch {
    return { kind: 'full' };
  }
}
