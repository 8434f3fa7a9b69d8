import type { Species } from '../types';

interface SpeciesEntry extends Omit<
  Species,
  'id' | 'tier' | 'minLengthCm' | 'maxLengthCm' | 'weightA' | 'weightB' | 'style'
> {
  /** From a small catch to a very large one: total length, or disc width for rays. */
  lengthCm: readonly [min: number, max: number];
  /** Grams = a × cm ^ b. */
  weight: { a: number; b: number };
  style?: Species['style'];
}

/** Ids come from names and saves hold ids, so renaming a species would orphan its catches. */
export function defineTier(tier: number, entries: readonly SpeciesEntry[]): readonly Species[] {
  return entries.map(({ lengthCm: [minLengthCm, maxLengthCm], weight, ...facts }) => ({
    id: facts.name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'),
    style: 'steady',
    ...facts,
    tier,
    minLengthCm,
    maxLengthCm,
    weightA: weight.a,
    weightB: weight.b,
  }));
}
