import * as v from 'valibot';
import { migrate, SAVE_VERSION } from './migrations';
import { quote, salvage } from './salvage';
import { count, NEW_PROGRESS, positive, table, type Progress, type Save } from './schema';

/** `fields` are those that its state has, before any takes a default. */
export type Readable =
  | { kind: 'sound'; save: Save; fields: string[] }
  /** `save` is what could be salvaged. */
  | { kind: 'damaged'; save: Save; fields: string[]; cause: string; badFields: string[] }
  | { kind: 'unreadable'; save: null; fields: string[]; cause: string };

export type Reading = Readable | { kind: 'newer'; save: null; version: number };

const saveSchema = v.looseObject({
  version: positive,
  state: v.optional(v.unknown()),
  tabs: v.fallback(v.optional(v.record(v.string(), count)), undefined),
});

export const unreadable = (cause: string): Readable => ({
  kind: 'unreadable',
  save: null,
  fields: [],
  cause,
});

/** The parser's message quotes the text, which may be any bytes at all, so only the place is passed on. */
function syntaxWords(text: string, { message }: SyntaxError): string {
  if (!text.trim().startsWith('{'))
    return text.includes('"version"')
      ? 'it has other text before its first {'
      : 'it is not a save from this game';
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
  const line = text.trim().slice(0, position).split('\n').length;
  return `it is cut short or mistyped${line > 1 ? ` near line ${line}` : ''}`;
}

interface Terms {
  /** Supplies what is missing or bad in the text. */
  spare?: Progress;
  /** A larger tank is refused before its fish are read, which could take seconds. */
  tankLimit?: number;
}

export function parseSave(text: string, { spare = NEW_PROGRESS, tankLimit = Infinity }: Terms = {}): Reading {
  if (text.trim() === '') return unreadable('it is empty');
  let json: unknown;
  try {
    // Trimming takes off a byte-order mark too.
    json = JSON.parse(text.trim());
  } catch (error) {
    return unreadable(syntaxWords(text, error as SyntaxError));
  }
  const save = v.safeParse(saveSchema, json);
  if (!save.success) {
    const [{ path, input, received }] = save.issues;
    return unreadable(
      path && input !== undefined
        ? `its version, ${quote(received)}, is not a whole number from 1 up`
        : 'it has no version number',
    );
  }
  const { version, state, ...envelope } = save.output;
  if (version > SAVE_VERSION) return { kind: 'newer', save: null, version };
  if (!v.is(table, state)) return unreadable('it holds no progress');

  const migrated = migrate(state, version);
  if (Array.isArray(migrated.tank) && migrated.tank.length > tankLimit)
    return unreadable(`it holds more than the limit of ${tankLimit.toLocaleString('en')} fish`);

  const { progress, faults } = salvage(migrated, spare);
  const fields = Object.keys(migrated);
  if (faults.length === 0) return { kind: 'sound', save: { progress, envelope }, fields };
  const others = faults.length > 1 ? ` and ${faults.length - 1} more` : '';
  const cause = `it has a bad entry (${faults[0].words}${others})`;
  return {
    kind: 'damaged',
    save: { progress, envelope },
    cause,
    fields,
    badFields: faults.map(({ field }) => field),
  };
}
