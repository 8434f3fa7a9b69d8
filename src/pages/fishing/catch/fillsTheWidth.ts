import { LEVIATHAN_ID } from '@/catalogue/species';
import type { Catch } from '@/game/fight/types';

/** The Leviathan leaves no room beside it, so words go below. */
export const fillsTheWidth = ({ species }: Catch): boolean => species.id === LEVIATHAN_ID;
