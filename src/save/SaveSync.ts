import { keepUnread, settingAside, type Damage } from './damage';
import { loadSave, type Loaded } from './load';
import { mergeIn, type Operation } from './operations';
import { parseSave } from './parse';
import { formatSave, NEW_SAVE, type Save } from './schema';
import {
  backUpSave,
  INTERIM_KEY,
  SAVE_KEY,
  writeMakingRoom,
  type StorageTrouble,
  type Write,
} from './storage';

export interface Synced extends Save {
  /** Why storage is not taking writes, while that lasts. */
  trouble: StorageTrouble | null;
  /** Some of this progress exists only in this tab. */
  unsaved: boolean;
  /** The stored save is from a newer version, and this one stands in for it. */
  isInterim: boolean;
  /** What was wrong with a save that has been mended. */
  damage: Damage | null;
}

/** Writes `save` over what was found, with whatever must be set aside first. */
function store({ progress, envelope }: Save, found: Loaded, first: Write[]): boolean {
  const { key, damage, leftover, badBackup } = found;
  const writes: Write[] = [
    ...first,
    ...settingAside([damage?.text ?? null, badBackup, leftover?.damage?.text ?? null]),
    [key, formatSave(progress, envelope)],
  ];
  if (leftover) writes.push([INTERIM_KEY, null]);
  return writeMakingRoom(writes);
}

/**
 * Keeps one tab and the stored save in step.
 *
 * Each browser process has its own copy of `localStorage`, which learns of other tabs' writes late, even under a lock.
 * So any write may land on one that its tab has not seen. The save therefore counts the changes that it holds from each
 * tab, and a tab keeps its changes for the visit, to make again any that the save turns out to lack.
 */
export class SaveSync {
  private changes: { number: number; operation: Operation }[] = [];
  private made = 0;
  private written = 0;
  private key = SAVE_KEY;
  private lastRead = NEW_SAVE;
  private heard: Save | null = null;

  constructor(private readonly id: string) {}

  /** Takes effect at the next `sync`. */
  change(operation: Operation): void {
    this.changes.push({ number: ++this.made, operation });
  }

  /** Stores a change now, together with `first`, or else forgets it. Says which. */
  changeAtOnce(operation: Operation, first: Write[]): boolean {
    this.change(operation);
    const { trouble } = this.sync(first);
    if (trouble) this.changes.pop();
    return !trouble;
  }

  /** Takes note of what another tab wrote, in case this one has written over it and that one has closed. */
  hear(key: string | null, text: string): void {
    const reading = key === this.key ? parseSave(text) : null;
    this.heard = reading?.kind === 'sound' ? reading.save : null;
  }

  /** Reads the save afresh, applies the changes that it lacks, and stores the result. */
  sync(first: Write[] = []): Synced {
    const found = loadSave();
    if (found) this.takeUp(found);
    const base = this.heard && this.isAhead(this.heard) ? this.heard : this.lastRead;
    const joined = found?.leftover
      ? { ...base, progress: mergeIn(found.leftover.save.progress)(base.progress) }
      : base;
    const save = this.withChanges(joined);
    const damage = found?.damage ?? found?.leftover?.damage ?? null;
    const result = { ...save, damage, isInterim: this.key === INTERIM_KEY };

    if (!found || ((damage || save !== found.save) && !store(save, found, first))) {
      const unsaved = save !== joined || base !== this.lastRead;
      return { ...result, trouble: found ? 'full' : 'blocked', unsaved };
    }
    this.lastRead = save;
    this.written = this.made;
    this.heard = null;
    if (damage) keepUnread(damage);
    if (this.key === SAVE_KEY) backUpSave();
    return { ...result, trouble: null, unsaved: false };
  }

  private takeUp({ key, save }: Loaded): void {
    const hasMoved = key !== this.key;
    if (hasMoved) this.heard = null;
    // With no counts, the save was cleared or replaced from outside the game, and earlier changes do not belong in it.
    if (hasMoved || !save.envelope.tabs)
      this.changes = this.changes.filter(({ number }) => number > this.written);
    this.key = key;
    this.lastRead = save;
  }

  /** Whether `save` holds more of the other tabs' changes than storage does, and lacks none. */
  private isAhead(save: Save): boolean {
    const [theirs = {}, stored] = [save.envelope.tabs, this.lastRead.envelope.tabs];
    if (!stored) return false;
    const others = Object.keys({ ...theirs, ...stored }).filter((id) => id !== this.id);
    const leads = others.map((id) => (theirs[id] ?? 0) - (stored[id] ?? 0));
    return leads.some((lead) => lead > 0) && leads.every((lead) => lead >= 0);
  }

  private withChanges(save: Save): Save {
    const { progress, envelope } = save;
    const lacking = this.changes.filter(({ number }) => number > (envelope.tabs?.[this.id] ?? 0));
    if (lacking.length === 0) return save;
    return {
      progress: lacking.reduce((state, { operation }) => operation(state), progress),
      envelope: { ...envelope, tabs: { ...envelope.tabs, [this.id]: this.made } },
    };
  }
}
