import * as v from 'valibot';
import { isRodId, STARTING_ROD, type RodId } from '@/catalogue/rods';
import { deepestOpenTier } from '@/game/tackle';

export const SAVE_VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const measure = v.pipe(v.number(), v.finite(), v.minValue(0));

// Loose objects, so that fields from a later build pass through this one.
const recordSchema = v.looseObject({
  caught: count,
  cursed: v.optional(count),
  bestLengthCm: v.optional(measure),
  bestWeightKg: v.optional(measure),
});

const keptFishSchema = v.looseObject({
  species: v.string(),
  lengthCm: measure,
  weightKg: measure,
  cursed: v.boolean(),
  caughtAt: v.string(),
});

/** `caught` counts every landing, and `cursed` the cursed ones among them. Those set no size record. */
export type SpeciesRecord = v.InferOutput<typeof recordSchema>;
export type KeptFish = v.InferOutput<typeof keptFishSchema>;

/** Ids here may be unknown to this build: they are kept, and not shown. */
export interface Progress {
  points: number;
  rods: Readonly<Record<string, number>>;
  equippedRod: string;
  tier: number;
  species: Readonly<Record<string, SpeciesRecord>>;
  tank: readonly KeptFish[];
  /** The tiers whose altars are awake, in the order that she woke them. Absent until the first. */
  altars?: readonly number[];
}

export const NEW_PROGRESS: Progress = {
  points: 0,
  rods: { [STARTING_ROD]: 1 },
  equippedRod: STARTING_ROD,
  tier: 1,
  species: {},
  tank: [],
};

export const equippedRod = ({ rods, equippedRod: id }: Progress): RodId =>
  isRodId(id) && rods[id] ? id : STARTING_ROD;

/** A save may name a water that its rods do not open. */
export const currentTier = ({ rods, tier }: Progress): number => Math.min(tier, deepestOpenTier(rods));

export type Reading =
  | { kind: 'sound'; progress: Progress }
  /** `salvaged` is null when nothing at all could be read. */
  | { kind: 'damaged'; salvaged: Progress | null; cause: string }
  | { kind: 'newer'; version: number };

const positive = v.pipe(count, v.minValue(1));
const table = v.record(v.string(), v.unknown());
const versioned = v.looseObject({ version: positive, state: v.optional(v.unknown()) });

/** Takes what is sound from `state`, and names in `faults` whatever is not. */
function salvage(state: Record<string, unknown>, faults: string[]): Progress {
  function passes<Value>(
    schema: v.GenericSchema<unknown, Value>,
    value: unknown,
    name: string,
  ): value is Value {
    const sound = v.is(schema, value);
    if (!sound) faults.push(name);
    return sound;
  }
  function field<Value>(
    name: keyof Progress,
    schema: v.GenericSchema<unknown, Value>,
    fallback: Value,
  ): Value {
    const value = state[name];
    return value !== undefined && passes(schema, value, name) ? value : fallback;
  }
  function entries<Value>(
    name: keyof Progress,
    schema: v.GenericSchema<unknown, Value>,
  ): Record<string, Value> {
    const sound = Object.entries(field(name, table, {})).filter(([id, value]) =>
      passes(schema, value, `${name}: ${id}`),
    );
    return Object.fromEntries(sound) as Record<string, Value>;
  }
  return {
    ...state,
    points: field('points', count, NEW_PROGRESS.points),
    rods: { ...NEW_PROGRESS.rods, ...entries('rods', positive) },
    equippedRod: field('equippedRod', v.string(), NEW_PROGRESS.equippedRod),
    tier: field('tier', positive, NEW_PROGRESS.tier),
    species: entries('species', recordSchema),
    tank: field('tank', v.array(v.unknown()), []).filter((fish, index) =>
      passes(keptFishSchema, fish, `tank: fish ${index + 1}`),
    ) as KeptFish[],
    ...('altars' in state && { altars: field('altars', v.array(positive), []) }),
  };
}

const unreadable = (cause: string): Reading => ({ kind: 'damaged', salvaged: null, cause });

export function parseSave(text: string): Reading {
  if (text.trim() === '') return unreadable('it is empty');
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) return unreadable('it is cut short or is not JSON');
  if (!v.is(versioned, json.output)) return unreadable('it has no version number');
  const { version, state } = json.output;
  if (version > SAVE_VERSION) return { kind: 'newer', version };
  if (!v.is(table, state) || Array.isArray(state)) return unreadable('it has no state');

  const faults: string[] = [];
  const progress = salvage(state, faults);
  if (faults.length === 0) return { kind: 'sound', progress };
  const others = faults.length > 1 ? ` and ${faults.length - 1} more` : '';
  return { kind: 'damaged', salvaged: progress, cause: `it has a bad entry (${faults[0]}${others})` };
}

export const formatSave = (state: Progress): string => JSON.stringify({ version: SAVE_VERSION, state });
