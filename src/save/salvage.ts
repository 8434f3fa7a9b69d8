import * as v from 'valibot';
import {
  count,
  isSameFish,
  keptFishSchema,
  NEW_PROGRESS,
  positive,
  recordSchema,
  table,
  type Progress,
} from './schema';

type Schema<Value> = v.GenericSchema<unknown, Value>;

interface Fault {
  field: keyof Progress;
  words: string;
}

const list = v.array(v.unknown());

/** Ids and values come from the save, and can be of any length. */
export const quote = (text: string): string => text.slice(0, 40);

function faultWords(name: string, { path, input, received }: v.BaseIssue<unknown>): string {
  const place = [quote(name), path?.[0].key].filter(Boolean).join(': ');
  return `${place} is ${input === undefined ? 'missing' : quote(received)}`;
}

/** Every item of either list, in the order of `older`. One that is in both is taken from `newer`. */
function joinLists<Value>(
  older: readonly Value[],
  newer: readonly Value[],
  isSame: (one: Value, other: Value) => boolean,
): Value[] {
  const rest = [...newer];
  const joined = older.map((item) => {
    const index = rest.findIndex((other) => isSame(item, other));
    return index < 0 ? item : rest.splice(index, 1)[0];
  });
  return [...joined, ...rest];
}

/**
 * Takes what is sound from `state`, and names whatever is not. `spare` fills the gaps where it can. One bad entry may be
 * all that is left of many, so a field that has one takes every spare entry that it lacks.
 */
export function salvage(
  state: Record<string, unknown>,
  spare: Progress,
): { progress: Progress; faults: Fault[] } {
  const faults: Fault[] = [];

  function passes<Value>(
    schema: Schema<Value>,
    value: unknown,
    field: keyof Progress,
    entry?: string,
  ): value is Value {
    const { issues } = v.safeParse(schema, value);
    if (issues)
      faults.push({
        field,
        words: faultWords(entry === undefined ? field : `${field}: ${entry}`, issues[0]),
      });
    return !issues;
  }

  function field<Value>(name: keyof Progress, schema: Schema<Value>, fallback: Value): Value {
    const value = state[name];
    return value !== undefined && passes(schema, value, name) ? value : fallback;
  }

  function entries<Value>(
    name: keyof Progress,
    schema: Schema<Value>,
    spares: Record<string, Value>,
  ): Record<string, Value> {
    const all = Object.entries(field(name, table, spares));
    const sound = all.filter(([id, value]) => passes(schema, value, name, id)) as [string, Value][];
    return { ...(sound.length < all.length && spares), ...Object.fromEntries(sound) };
  }

  function items<Value>(
    name: keyof Progress,
    noun: string,
    schema: Schema<Value>,
    spares: readonly Value[],
    isSame: (one: Value, other: Value) => boolean,
  ): Value[] {
    const all = field<readonly unknown[]>(name, list, spares);
    const sound = all.filter((item, index) => passes(schema, item, name, `${noun} ${index + 1}`)) as Value[];
    return sound.length < all.length ? joinLists(spares, sound, isSame) : sound;
  }

  const progress = {
    ...spare,
    ...state,
    points: field('points', count, spare.points),
    rods: { ...NEW_PROGRESS.rods, ...entries('rods', positive, spare.rods) },
    equippedRod: field('equippedRod', v.string(), spare.equippedRod),
    tier: field('tier', positive, spare.tier),
    species: entries('species', recordSchema, spare.species),
    tank: items('tank', 'fish', keptFishSchema, spare.tank, isSameFish),
    ...('altars' in state && { altars: items('altars', 'altar', positive, spare.altars ?? [], Object.is) }),
    ...('met' in state && { met: items('met', 'species', v.string(), spare.met ?? [], Object.is) }),
  };
  return { progress, faults };
}
