import type { Operation } from './operations';
import { parseSave } from './parse';
import { NEW_SAVE, type Save } from './schema';
import { backUpSave, loadSave, storeSave, type Damage, type StorageTrouble } from './storage';

export interface Synced extends Save {
  /** Why changes are not reaching storage, while that lasts. */
  trouble: StorageTrouble | null;
  /** What was wrong with a save that has been set aside. */
  damage: Damage | null;
}

/**
 * One tab's dealings with the save.
 *
 * Each browser process has its own copy of `localStorage`, which learns of other tabs' writes late, even under a lock.
 * So any write may land on one that its tab has not seen. The save therefore counts the changes that it holds from each
 * tab, and a tab keeps its changes for the visit, to make again any that the save turns out to lack.
 */
export class Tab {
  private changes: { number: number; operation: Operation }[] = [];
  private made = 0;
  private written = 0;
  private lastRead = NEW_SAVE;
  private heard: Save | null = null;

  constructor(private readonly id: string) {}

  /** Takes effect at the next `sync`. */
  change(operation: Operation): void {
    this.changes.push({ number: ++this.made, operation });
  }

  /** Takes note of what another tab wrote, in case this one has written over it and that one has closed. */
  hear(text: string): void {
    const reading = parseSave(text);
    this.heard = reading.kind === 'sound' ? reading.save : null;
  }

  /** Reads the save afresh, applies the changes that it lacks, and stores the result. */
  sync(): Synced {
    const found = loadSave();
    if (found.kind === 'read') this.lastRead = found.save;
    // With no counts, the save was cleared or replaced from outside the game, and earlier changes do not belong in it.
    if (!this.lastRead.envelope.tabs)
      this.changes = this.changes.filter(({ number }) => number > this.written);

    const save = this.withChanges(this.heard && this.isAhead(this.heard) ? this.heard : this.lastRead);
    const damage = found.kind === 'read' ? found.damage : null;
    const upToDate = found.kind === 'read' && !damage && save === found.save;
    const trouble = upToDate ? null : storeSave(save, found);
    if (!trouble) {
      this.lastRead = save;
      this.written = this.made;
      this.heard = null;
      backUpSave();
    }
    return { ...save, trouble, damage };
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
