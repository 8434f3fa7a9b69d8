import { parseSave, type Reading } from './parse';
import { formatSave, NEW_SAVE, type Save } from './schema';

export const SAVE_KEY = 'cast-into-the-deep/save';
const BACKUP_KEY = 'cast-into-the-deep/backup';
const SET_ASIDE_KEY = 'cast-into-the-deep/damaged';

export type StorageTrouble = { kind: 'blocked' } | { kind: 'full' } | { kind: 'newer'; version: number };

export interface Damage {
  cause: string;
  /** The damaged save, exactly as it was found. */
  text: string;
  fellBackOn: 'backup' | 'mending' | 'salvage' | 'nothing';
}

export type Loaded =
  { kind: 'read'; save: Save; damage: Damage | null } | Exclude<StorageTrouble, { kind: 'full' }>;

function recover(text: string, { cause, salvaged }: Extract<Reading, { kind: 'damaged' }>): Loaded {
  const playFrom = (save: Save, fellBackOn: Damage['fellBackOn']): Loaded => ({
    kind: 'read',
    save,
    damage: { cause, text, fellBackOn },
  });
  const backup = parseSave(localStorage.getItem(BACKUP_KEY) ?? '');
  if (backup.kind === 'newer') return backup;
  if (backup.kind === 'damaged')
    return salvaged ? playFrom(salvaged, 'salvage') : playFrom(NEW_SAVE, 'nothing');
  // The backup can be older than the save, so it replaces only what cannot be read.
  const mended = parseSave(text, { spare: backup.save.progress });
  return mended.kind === 'damaged' && mended.salvaged
    ? playFrom(mended.salvaged, 'mending')
    : playFrom(backup.save, 'backup');
}

export function loadSave(): Loaded {
  try {
    const text = localStorage.getItem(SAVE_KEY);
    if (text === null) return { kind: 'read', save: NEW_SAVE, damage: null };
    const reading = parseSave(text);
    if (reading.kind === 'damaged') return recover(text, reading);
    return reading.kind === 'sound' ? { kind: 'read', save: reading.save, damage: null } : reading;
  } catch {
    return { kind: 'blocked' };
  }
}

/** Null if there is none, or storage is blocked. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the write succeeded. */
export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Every damaged save that has been set aside, the oldest first. */
export function setAsideSaves(from = 1): string[] {
  const text = readText(`${SET_ASIDE_KEY}-${from}`);
  return text === null ? [] : [text, ...setAsideSaves(from + 1)];
}

function setAside(text: string): boolean {
  const earlier = setAsideSaves();
  return earlier.includes(text) || writeText(`${SET_ASIDE_KEY}-${earlier.length + 1}`, text);
}

/** Writes `save` over what `loadSave` has just found, where that loses nothing. Says why if it cannot. */
export function storeSave({ progress, envelope }: Save, found: Loaded): StorageTrouble | null {
  if (found.kind !== 'read') return found;
  if (found.damage && !setAside(found.damage.text)) return { kind: 'full' };
  return writeText(SAVE_KEY, formatSave(progress, envelope)) ? null : { kind: 'full' };
}

/** For a save that is known to be sound. With no room for the copy, the older one stands. */
export function backUpSave(): void {
  const text = readText(SAVE_KEY);
  if (text !== null) writeText(BACKUP_KEY, text);
}
