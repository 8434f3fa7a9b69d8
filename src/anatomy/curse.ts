import { findSpecies } from '@/catalogue/species';

/** Whether to lay the curse's cracks and tatters over a fish. A legend's curse is part of its own design. */
export const showsCurse = (species: string, cursed: boolean): boolean =>
  cursed && !findSpecies(species)?.legend;
