import { ALTAR_TIERS, hasAltar, riddleOf } from '@/catalogue/altars';
import type { Kit } from './world';

type Pilgrim = Pick<Kit, 'altars' | 'caughtSpecies'>;

/** A save may name altars that this build does not know, and they do not count. */
function altarsWoken({ altars }: Pick<Kit, 'altars'>): number {
  let woken = 0;
  for (let i = 0; i < ALTAR_TIERS.length; i++) woken += Number(altars.has(ALTAR_TIERS[i]));
  return woken;
}

export const hasKnife = (kit: Pick<Kit, 'altars'>): boolean => altarsWoken(kit) > 0;
export const hasBell = (kit: Pick<Kit, 'altars'>): boolean => altarsWoken(kit) === ALTAR_TIERS.length;

/** It still sleeps, and she has caught every fish that its carvings want. */
export function canWake(tier: number, { altars, caughtSpecies }: Pilgrim): boolean {
  if (!hasAltar(tier) || altars.has(tier)) return false;
  return riddleOf(tier).carvings.every((species) => caughtSpecies.has(species));
}

export interface Touch {
  species: string;
  /** `asleep` wants its fish caught first, and `again` is a carving that is already lit. Neither changes the order so far. */
  outcome: 'asleep' | 'again' | 'wrong' | 'right' | 'woken';
  /** How many carvings are lit after it. */
  lit: number;
}

/** She touches one carving, with the first `lit` of the verse's order already alight. */
export function touchCarving(tier: number, lit: number, species: string, caught: ReadonlySet<string>): Touch {
  const order = riddleOf(tier).carvings;
  const place = order.indexOf(species);
  if (!caught.has(species)) return { species, outcome: 'asleep', lit };
  if (place >= 0 && place < lit) return { species, outcome: 'again', lit };
  if (place !== lit) return { species, outcome: 'wrong', lit: 0 };
  return { species, outcome: lit + 1 === order.length ? 'woken' : 'right', lit: lit + 1 };
}
