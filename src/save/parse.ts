import * as v from 'valibot';
import { migrate, SAVE_VERSION } from './migrations';
import { quote, salvage } from './salvage';
import { count, NEW_PROGRESS, positive, table, type Progress, type Save } from './schema';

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
    return unreadable(`it is cut short or is not JSON (${(error as SyntaxError).message})`);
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
  if (version > SAVE_VERSION) return { kind: 'newer', version };
  if (!v.is(table, state)) return unreadable('it has no state');

  const migrated = migrate(state, version);
  if (Array.isArray(migrated.tank) && migrated.tank.length > tankLimit)
    return unreadable(`it holds more than the limit of ${tankLimit.toLocaleString('en')} fish`);

  const { progress, faults } = salvage(migrated, spare);
  if (faults.length === 0) return { kind: 'sound', save: { progress, envelope } };
  const others = faults.length > 1 ? ` and ${faults.length - 1} more` : '';
  const cause = `it has a bad entry (${faults[0]}${others})`;
  return { kind: 'damaged', salvaged: { progress, envelope }, cause };
}
