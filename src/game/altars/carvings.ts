import { ALTAR_TIERS, hasAltar, riddleOf } from '@/catalogue/altars';
import type { Kit, World } from '../world';
import type { Touch } from './types';

/** A save may name altars that this build does not know, and they do not count. */
export const hasKnife = ({ altars }: Pick<Kit, 'altars'>): boolean =>
  ALTAR_TIERS.some((tier) => altars.has(tier));
export const hasBell = ({ altars }: Pick<Kit, 'altars'>): boolean =>
  ALTAR_TIERS.every((tier) => altars.has(tier));

/** It still sleeps, and the angler has caught every fish that its carvings want. */
export const canWake = (
  tier: number,
  { altars, caughtSpecies }: Pick<Kit, 'altars' | 'caughtSpecies'>,
): boolean =>
  hasAltar(tier) &&
  !altars.has(tier) &&
  riddleOf(tier).carvings.every((species) => caughtSpecies.has(species));

/** What a touch does, with the first `lit` of the verse's order already alight. */
function outcomeOf(order: readonly string[], lit: number, species: string, { caughtSpecies }: Kit): Touch {
  const index = order.indexOf(species);
  if (!caughtSpecies.has(species)) return { species, outcome: 'asleep', lit };
  if (index >= 0 && index < lit) return { species, outcome: 'again', lit };
  if (index !== lit) return { species, outcome: 'wrong', lit: 0 };
  return { species, outcome: lit + 1 === order.length ? 'woken' : 'right', lit: lit + 1 };
}

export function touchCarving(
  { angler: { climb }, water: { tier }, events }: World,
  kit: Kit,
  species: string,
): void {
  if (climb?.stage !== 'atop' || kit.altars.has(tier)) return;
  climb.touch = outcomeOf(riddleOf(tier).carvings, climb.touch?.lit ?? 0, species, kit);
  events.push({ kind: 'touched', touch: climb.touch, tier });
}
