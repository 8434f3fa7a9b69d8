import { formatSave, NEW_PROGRESS, parseSave, type Progress } from './schema';

export const SAVE_KEY = 'cast-into-the-deep/save';
const BACKUP_KEY = 'cast-into-the-deep/backup';
const SET_ASIDE_KEY = 'cast-into-the-deep/damaged';

export type StorageTrouble = { kind: 'blocked' } | { kind: 'full' } | { kind: 'newer'; version: number };

export interface Damage {
  cause: string;
  /** The damaged save, exactly as it was found. */
  text: string;
  fellBackOn: 'salvage' | 'backup' | 'nothing';
}

export type Loaded =
  { kind: 'read'; progress: Progress; damage: Damage | null } | Exclude<StorageTrouble, { kind: 'full' }>;

/** The progress under `key`, if it is there and sound. */
export function readCopy(key: string): Progress | null {
  const reading = parseSave(localStorage.getItem(key) ?? '');
  return reading.kind === 'sound' ? reading.progress : null;
}

function recover(text: string, cause: string, salvaged: Progress | null): Loaded {
  const backup = readCopy(BACKUP_KEY);
  // A backup can be older than the save, so it wins over a partial read only if it holds as many fish.
  const prefersBackup = backup && (!salvaged || backup.tank.length >= salvaged.tank.length);
  if (prefersBackup) return { kind: 'read', progress: backup, damage: { cause, text, fellBackOn: 'backup' } };
  const fellBackOn = salvaged ? 'salvage' : 'nothing';
  return { kind: 'read', progress: salvaged ?? NEW_PROGRESS, damage: { cause, text, fellBackOn } };
}

export function loadSave(): Loaded {
  try {
    const text = localStorage.getItem(SAVE_KEY);
    if (text === null) return { kind: 'read', progress: NEW_PROGRESS, damage: null };
    const reading = parseSave(text);
    if (reading.kind === 'damaged') return recover(text, reading.cause, reading.salvaged);
    return reading.kind === 'sound' ? { kind: 'read', progress: reading.progress, damage: null } : reading;
  } catch {
    return { kind: 'blocked' };
  }
}

/** Copies the text to the first free key, unless it is there already. */
function setAside(text: string): void {
  for (let copy = 1; ; copy++) {
    const key = `${SET_ASIDE_KEY}-${copy}`;
    const held = localStorage.getItem(key);
    if (held === null) localStorage.setItem(key, text);
    if (held === null || held === text) return;
  }
}

/** Says whether the write succeeded. */
export function writeCopy(key: string, progress: Progress): boolean {
  try {
    localStorage.setItem(key, formatSave(progress));
    return true;
  } catch {
    return false;
  }
}

/** Writes `progress` over what `loadSave` has just found, where that loses nothing. Says why if it cannot. */
export function storeSave(progress: Progress, found: Loaded): StorageTrouble | null {
  if (found.kind !== 'read') return found;
  try {
    if (found.damage) setAside(found.damage.text);
  } catch {
    return { kind: 'full' };
  }
  if (!writeCopy(SAVE_KEY, progress)) return { kind: 'full' };
  // With no room for a newer backup the older one stands, and the save itself is safe.
  writeCopy(BACKUP_KEY, progress);
  return null;
}
