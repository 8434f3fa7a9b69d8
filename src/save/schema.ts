import * as v from 'valibot';
import { isRodId, STARTING_ROD, type RodId } from '@/catalogue/rods';
import { deepestOpenTier } from '@/game/rods/tackle';
import { SAVE_VERSION } from './migrations';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const positive = v.pipe(count, v.minValue(1));
export const table = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);
const measure = v.pipe(v.number(), v.finite(), v.minValue(0));

// Loose objects, so that fields from a later build pass through this one.
export const recordSchema = v.looseObject({
  caught: count,
  cursed: v.optional(count),
  clean: v.optional(count),
  bestLengthCm: v.optional(measure),
  bestWeightKg: v.optional(measure),
});

export const keptFishSchema = v.looseObject({
  species: v.string(),
  lengthCm: measure,
  weightKg: measure,
  cursed: v.boolean(),
  caughtAt: v.string(),
});

/** `caught` counts every landing, and `cursed` and `clean` those among them. A cursed fish sets no size record. */
export type SpeciesRecord = v.InferOutput<typeof recordSchema>;
export type KeptFish = v.InferOutput<typeof keptFishSchema>;

export const isSameFish = (one: KeptFish, other: KeptFish): boolean =>
  one.species === other.species && one.caughtAt === other.caughtAt && one.lengthCm === other.lengthCm;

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
  /** Species that she has hooked or been refused by, and has yet to land. Absent while there are none. */
  met?: readonly string[];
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

/** The fields beside `version` and `state`, known to this build or not. */
export interface Envelope {
  /** For each tab that has written the save, how many of its changes are in it. */
  tabs?: Readonly<Record<string, number>>;
}

export interface Save {
  progress: Progress;
  envelope: Envelope;
}

export const NEW_SAVE: Save = { progress: NEW_PROGRESS, envelope: {} };

export const formatSave = (state: Progress, envelope?: Envelope): string =>
  JSON.stringify({ version: SAVE_VERSION, state, ...envelope });
