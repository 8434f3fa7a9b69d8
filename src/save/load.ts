import { parseSave, unreadable, type Readable } from './parse';
import { fallBack, recover, type Recovered } from './recover';
import { NEW_SAVE } from './schema';
import { BACKUP_BEHIND_KEY, BACKUP_KEY, INTERIM_KEY, isNewer, readText, SAVE_KEY } from './storage';

export interface Loaded extends Recovered {
  /** Where changes are to be written. */
  key: string;
  /** An interim save that has outlived its need, and has yet to join this one. */
  leftover: Recovered | null;
  /** The backup of a damaged save, if it is damaged too. It may still be the fuller of the two. */
  badBackup: string | null;
}

const NO_BACKUP = unreadable('there is none');

/** It has no backup. One from a newer version is set aside like any other that cannot be read. */
function loadInterim(): Recovered | null {
  const text = localStorage.getItem(INTERIM_KEY);
  if (text === null) return null;
  const reading = parseSave(text);
  const readable = reading.kind === 'newer' ? unreadable('it is from a newer version') : reading;
  return recover(text, readable, NO_BACKUP, false);
}

function recoverMissing(backupText: string | null, backup: Readable, isBehind: boolean): Recovered {
  if (backupText === null) return { save: NEW_SAVE, damage: null };
  // A damaged backup is all that is left, so it is what gets set aside.
  return fallBack(
    backup.kind === 'sound' ? null : backupText,
    'it was gone from this browser',
    backup,
    isBehind,
  );
}

function load(): Loaded {
  const [text, backupText] = [localStorage.getItem(SAVE_KEY), localStorage.getItem(BACKUP_KEY)];
  const reading = parseSave(text ?? '');
  const backup = backupText === text ? reading : parseSave(backupText ?? '');
  const interim = loadInterim();
  if (reading.kind === 'newer' || (reading.kind !== 'sound' && backup.kind === 'newer')) {
    const start = { save: backup.save ?? NEW_SAVE, damage: null };
    return { ...(interim ?? start), key: INTERIM_KEY, leftover: null, badBackup: null };
  }
  const spare = backup.kind === 'newer' ? NO_BACKUP : backup;
  const isBehind = localStorage.getItem(BACKUP_BEHIND_KEY) !== null;
  const recovered =
    text === null ? recoverMissing(backupText, spare, isBehind) : recover(text, reading, spare, isBehind);
  const badBackup = recovered.damage && 'cause' in backup ? backupText : null;
  return { ...recovered, key: SAVE_KEY, leftover: interim, badBackup };
}

/** Null if storage is blocked. It writes nothing. */
export function loadSave(): Loaded | null {
  try {
    return load();
  } catch {
    return null;
  }
}

/** The stored save or backup that is from a newer version, exactly as it is. */
export const newerSave = (): string | undefined => [SAVE_KEY, BACKUP_KEY].map(readText).find(isNewer);
