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

/** Takes what is sound from `state`, and names whatever is not. `spare` fills the gaps where it can. */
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
    const kept = Object.entries(field(name, table, spares)).flatMap(([id, value]) => {
      if (passes(schema, value, name, id)) return [[id, value]];
      return Object.hasOwn(spares, id) ? [[id, spares[id]]] : [];
    });
    return Object.fromEntries(kept);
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
    if (sound.length === all.length) return sound;
    return all.flatMap((item, index) => {
      if (v.is(schema, item)) return [item as Value];
      // A bad item may have pushed the others along, and then the spare in its place is one of them.
      return spares.slice(index, index + 1).filter((each) => !sound.some((other) => isSame(each, other)));
    });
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
  };
  return { progress, faults };
}
