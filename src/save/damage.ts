import * as v from 'valibot';
import { readText, writeText, type Write } from './storage';

const SET_ASIDE_KEY = 'cast-into-the-deep/damaged';
export const UNREAD_DAMAGE_KEY = 'cast-into-the-deep/unread-damage';

const reportSchema = v.object({
  /** In words for the player. */
  cause: v.string(),
  fellBackOn: v.picklist(['backup', 'mending', 'salvage', 'nothing']),
  fishAreSafe: v.boolean(),
});

export interface Damage extends v.InferOutput<typeof reportSchema> {
  /** The damaged save, exactly as it was found. Null if it was gone altogether. */
  text: string | null;
}

/** Every save that has been set aside, the oldest first. */
export function setAsideSaves(from = 1): string[] {
  const text = readText(`${SET_ASIDE_KEY}-${from}`);
  return text === null ? [] : [text, ...setAsideSaves(from + 1)];
}

/** The writes that keep each text under a key of its own, unless it has one already. */
export function settingAside(texts: (string | null)[]): Write[] {
  const wanted = [...new Set(texts)].filter((text) => text !== null);
  const earlier = wanted.length > 0 ? setAsideSaves() : [];
  return wanted
    .filter((text) => !earlier.includes(text))
    .map((text, index) => [`${SET_ASIDE_KEY}-${earlier.length + index + 1}`, text]);
}

/** A mended save shows no sign of its damage, so the report is stored until the player has dismissed it. */
export function keepUnread({ text, ...report }: Damage): void {
  const copy = setAsideSaves().findIndex((each) => each === text);
  writeText(UNREAD_DAMAGE_KEY, JSON.stringify({ ...report, copy }));
}

const unreadSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...reportSchema.entries, copy: v.number() }),
);

export function unreadDamage(): Damage | null {
  const unread = v.safeParse(unreadSchema, readText(UNREAD_DAMAGE_KEY));
  if (!unread.success) return null;
  const { copy, ...report } = unread.output;
  return { ...report, text: setAsideSaves()[copy] ?? null };
}
