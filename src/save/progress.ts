import { create } from 'zustand';
import { UNREAD_DAMAGE_KEY, unreadDamage, type Damage } from './damage';
import type { Operation } from './operations';
import { SaveSync, type Synced } from './SaveSync';
import { NEW_SAVE } from './schema';
import { INTERIM_KEY, RETRY_MS, SAVE_KEY, writeText, type Write } from './storage';

/** `damage` stays until the player has dismissed it. */
export const useProgress = create<Synced>(() => ({
  ...NEW_SAVE,
  trouble: null,
  unsaved: false,
  isInterim: false,
  damage: null,
}));

const saveSync = new SaveSync(Math.random().toString(36).slice(2, 10));
let retry: ReturnType<typeof setTimeout> | undefined;
/** With no room to mend a save, every sync finds the same damage again. */
let dismissed: Damage | null = null;

/** Brings this tab and storage up to date with each other, and keeps trying until it has. */
export function syncProgress(): void {
  clearTimeout(retry);
  const synced = saveSync.sync();
  if (synced.trouble) retry = setTimeout(syncProgress, RETRY_MS);
  const isKnown = dismissed !== null && synced.damage?.text === dismissed.text;
  if (!synced.trouble) dismissed = null;
  if (isKnown && !synced.trouble) writeText(UNREAD_DAMAGE_KEY, null);
  useProgress.setState(({ damage }) => ({ ...synced, damage: isKnown ? null : (synced.damage ?? damage) }));
}

/** Applies a change, and has stored it by the time it returns, unless `unsaved` says otherwise. */
export function commit(operation: Operation): void {
  saveSync.change(operation);
  syncProgress();
}

/** For a change that must not wait for room: it is stored together with `first`, or not made. Says which. */
export function commitAtOnce(operation: Operation, first: Write[]): boolean {
  const isStored = saveSync.changeAtOnce(operation, first);
  syncProgress();
  return isStored;
}

export function dismissDamage(): void {
  const { damage, trouble } = useProgress.getState();
  if (trouble) dismissed = damage;
  writeText(UNREAD_DAMAGE_KEY, null);
  useProgress.setState({ damage: null });
}

/** Opens the save, and follows what other tabs do to it. */
export function startProgress(): void {
  const showUnreadDamage = (): void => useProgress.setState({ damage: unreadDamage() });
  function onStorage({ key, newValue }: StorageEvent): void {
    if (key === UNREAD_DAMAGE_KEY) showUnreadDamage();
    if (key !== SAVE_KEY && key !== INTERIM_KEY && key !== null) return;
    saveSync.hear(key, newValue ?? '');
    syncProgress();
  }
  addEventListener('storage', onStorage);
  // A page that comes back through the history has heard nothing while it was away.
  addEventListener('pageshow', ({ persisted }) => persisted && syncProgress());
  showUnreadDamage();
  syncProgress();
}
