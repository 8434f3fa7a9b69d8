import * as v from 'valibot';
import { migrate, SAVE_VERSION } from './migrations';
import { positive, quote, salvage, table } from './salvage';
import { count, NEW_PROGRESS, type Progress, type Save } from './schema';

export type Reading =
  | { kind: 'sound'; save: Save }
  /** `salvaged` is null when nothing at all could be read. */
  | { kind: 'damaged'; salvaged: Save | null; cause: string }
  | { kind: 'newer'; version: number };

const saveSchema = v.looseObject({
  version: positive,
  state: v.optional(v.unknown()),
  tabs: v.fallback(v.optional(v.record(v.string(), count)), undefined),
});

const unreadable = (cause: string): Reading => ({ kind: 'damaged', salvaged: null, cause });

/** What is missing or bad in the text is taken from `spare`. */
export function parseSave(text: string, spare: Progress = NEW_PROGRESS): Reading {
  if (text.trim() === '') return unreadable('it is empty');
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success)
    return unreadable(`it is cut short or is not JSON (${json.issues[0].received.slice(1, -1)})`);
  const save = v.safeParse(saveSchema, json.output);
  if (!save.success) {
    const [{ path, input, received }] = save.issues;
    return unreadable(
      path && input !== undefined
        ? `its version, ${quote(received)}, is not a whole number from 1 up`
        : 'it has no version number',
    );
  }
  const { version, state, ...envelope } = save.output;
  if (version > SAVE_VERSION) return { kind: 'newer', version };
  if (!v.is(table, state)) return unreadable('it has no state');

  const { progress, faults } = salvage(migrate(state, version), spare);
  if (faults.length === 0) return { kind: 'sound', save: { progress, envelope } };
  const others = faults.length > 1 ? ` and ${faults.length - 1} more` : '';
  const cause = `it has a bad entry (${faults[0]}${others})`;
  return { kind: 'damaged', salvaged: { progress, envelope }, cause };
}
