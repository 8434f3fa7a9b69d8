import { TIERS, type WaterId } from '../tiers';
import type { Species } from '../types';

interface SpeciesEntry<Id extends string> extends Omit<
  Species,
  'id' | 'tier' | 'minLengthCm' | 'maxLengthCm' | 'weightA' | 'weightB' | 'style'
> {
  id: Id;
  /** From a small catch to a very large one: total length, or disc width for rays. */
  lengthCm: readonly [min: number, max: number];
  /** Grams = a × cm ^ b. */
  weight: { a: number; b: number };
  style?: Species['style'];
}

/** The ids stay in the type, so that the compiler can name a species that lacks its notes or its body. */
export function defineTier<Id extends string>(
  water: WaterId,
  entries: readonly SpeciesEntry<Id>[],
): readonly (Species & { id: Id })[] {
  const [{ number: tier }] = TIERS.filter(({ id }) => id === water);
  return entries.map(({ lengthCm: [minLengthCm, maxLengthCm], weight, ...facts }) => ({
    style: 'steady',
    ...facts,
    tier,
    minLengthCm,
    maxLengthCm,
    weightA: weight.a,
    weightB: weight.b,
  }));
}
