import { findSpecies, SPECIES } from '@/catalogue/species';
import { formOf } from '../form';
import { FORMS } from '../species';
import type { Form } from '../types';
import { DEFORMITIES, type Deformity, FROM_ABOVE, kindOf } from './kinds';
import { fray } from './veils';

/** A legend's curse is part of its own design, so it is never deformed. */
export const showsCurse = (species: string, cursed: boolean): boolean =>
  cursed && !findSpecies(species)?.legend;

/** The species of a kind take its curses in turn, so that neighbours in one water differ. */
export function deformitiesOf(id: string): readonly Deformity[] {
  const { plan, silhouette, flatfish } = formOf(id);
  if (silhouette === 'above' && !flatfish) return FROM_ABOVE;
  const kind = kindOf(plan);
  const kin = SPECIES.filter((each) => !each.legend && kindOf(FORMS[each.id].plan) === kind);
  const rank = kin.findIndex((each) => each.id === id);
  return kind.curses[rank % kind.curses.length];
}

/** One fish's form: that of its species, or if it is cursed, that gone wrong. */
export function formFor(id: string, cursed: boolean): Form {
  const sound = formOf(id);
  if (!showsCurse(id, cursed)) return sound;
  return { ...deformitiesOf(id).reduce((form, name) => DEFORMITIES[name](form), fray(sound)), sound };
}
