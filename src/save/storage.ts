import { parseSave } from './parse';

export const SAVE_KEY = 'cast-into-the-deep/save';
export const BACKUP_KEY = 'cast-into-the-deep/backup';
/** Present while the backup is older than the save, for want of room. */
export const BACKUP_BEHIND_KEY = 'cast-into-the-deep/backup-behind';
/** Stands in for the save while that is from a newer version. */
export const INTERIM_KEY = 'cast-into-the-deep/interim';

/** How long a write that failed waits to be tried again. */
export const RETRY_MS = 3000;

export type StorageTrouble = 'blocked' | 'full';

/** Null removes the key. */
export type Write = [key: string, text: string | null];

/** Null if there is none, or storage is blocked. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the write succeeded. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Makes every write or none. */
function writeAll(writes: Write[]): boolean {
  const undo: Write[] = [];
  for (const [key, text] of writes) {
    const before = readText(key);
    if (!writeText(key, text)) {
      undo.forEach((write) => writeText(...write));
      return false;
    }
    undo.unshift([key, before]);
  }
  return true;
}

export const isNewer = (text: string | null): text is string => parseSave(text ?? '').kind === 'newer';

/** A backup from a newer version stays. So does one that storage would refuse to take back. */
export function backupRemoval(): Write[] {
  const text = readText(BACKUP_KEY);
  return text !== null && !isNewer(text) && writeText(BACKUP_KEY, text) ? [[BACKUP_KEY, null]] : [];
}

/** Only the backup gives way, since every other key holds the only copy of something. */
export const writeMakingRoom = (writes: Write[]): boolean =>
  writeAll(writes) || writeAll([...backupRemoval(), ...writes]);

/** For a save that is known to be sound. With no room for the copy, the older one stands and is marked as such. */
export function backUpSave(): void {
  const [text, backup] = [readText(SAVE_KEY), readText(BACKUP_KEY)];
  if (text === null || (text !== backup && isNewer(backup))) return;
  if (text === backup || writeText(BACKUP_KEY, text)) writeText(BACKUP_BEHIND_KEY, null);
  else if (backup !== null && !writeText(BACKUP_BEHIND_KEY, '')) writeAll(backupRemoval());
}
