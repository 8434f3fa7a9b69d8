import { LEVIATHAN_ID } from '@/catalogue/species';
import type { Catch } from '@/game/fight/types';

/** In 3D the Leviathan leaves no room beside it, so words go below. */
export const fillsTheWidth = ({ species }: Catch, isDrawn: boolean): boolean =>
  species.id === LEVIATHAN_ID && !isDrawn;
