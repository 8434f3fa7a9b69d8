import { catchesIn } from './collection';
import type { Damage } from './damage';
import { parseSave, type Readable } from './parse';
import { NEW_PROGRESS, NEW_SAVE, type Progress, type Save } from './schema';

export interface Recovered {
  save: Save;
  damage: Damage | null;
}

const FIELD_WORDS = new Map([
  ['points', 'your points'],
  ['rods', 'your rods'],
  ['equippedRod', 'your choice of rod'],
  ['tier', 'your choice of water'],
  ['species', 'your records'],
  ['tank', 'your tank'],
  ['altars', 'your altars'],
  ['met', 'the fish that you have met'],
]);

function partWords(fields: string[]): string {
  const parts = new Set(fields.map((field) => FIELD_WORDS.get(field) ?? 'other details'));
  return `the part with ${new Intl.ListFormat('en-GB').format(parts)} was missing or wrong`;
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A field whose name was garbled would otherwise stay for good, as an unknown twin of the mended one. */
function withoutTwins(progress: Progress, missing: string[], known: string[]): Progress {
  const entries = Object.entries(progress);
  const mended = entries.filter(([field]) => missing.includes(field));
  const isTwin = ([field, value]: [string, unknown]): boolean =>
    !FIELD_WORDS.has(field) && !known.includes(field) && mended.some(([, each]) => isSame(each, value));
  return Object.fromEntries(entries.filter((entry) => !isTwin(entry))) as unknown as Progress;
}

const hasFewerFish = (progress: Progress, than: Progress): boolean =>
  progress.tank.length < than.tank.length || catchesIn(progress) < catchesIn(than);

/** For a save of which nothing can be read. `isBehind` says that the backup is known to be older than the save. */
export function fallBack(text: string | null, cause: string, backup: Readable, isBehind: boolean): Recovered {
  const fishAreSafe = backup.kind === 'sound' && !isBehind;
  return {
    save: backup.save ?? NEW_SAVE,
    damage: { cause, text, fellBackOn: backup.save ? 'backup' : 'nothing', fishAreSafe },
  };
}

/** The best save that can be made of a stored one and its backup, and the damage if there is any. */
export function recover(text: string, reading: Readable, backup: Readable, isBehind: boolean): Recovered {
  if (reading.kind === 'unreadable') return fallBack(text, reading.cause, backup, isBehind);
  const [own, spare] = [reading.save, backup.save];

  // Other counts mean that the game wrote the two at different times, and may rightly have left out an optional field.
  const isOtherWrite = !!own.envelope.tabs && !isSame(own.envelope.tabs, spare?.envelope.tabs);
  // `met` comes and goes in ordinary play, so a save is whole without it.
  const isOwed = (field: string): boolean => field in NEW_PROGRESS || (!isOtherWrite && field !== 'met');
  const missing = backup.fields.filter((field) => isOwed(field) && !reading.fields.includes(field));
  const harmed = [...missing, ...(reading.kind === 'damaged' ? reading.badFields : [])];
  if (harmed.length === 0) return { save: own, damage: null };

  // The backup can be older than the save, so it supplies only what cannot be read.
  const { progress } = parseSave(text, { spare: spare?.progress }).save ?? own;
  const hasCurrentSpare = backup.kind === 'sound' && !isBehind && !isOtherWrite;
  const areFishWhole = hasCurrentSpare || !harmed.some((field) => field === 'tank' || field === 'species');
  return {
    save: {
      progress: withoutTwins(progress, missing, backup.fields),
      envelope: { ...spare?.envelope, ...own.envelope },
    },
    damage: {
      cause: partWords(harmed),
      text,
      fellBackOn: spare ? 'mending' : 'salvage',
      fishAreSafe: areFishWhole && !(spare && hasFewerFish(progress, spare.progress)),
    },
  };
}
