import { ALTAR_TIERS } from '@/catalogue/altars';
import { SPECIES, speciesInTier } from '@/catalogue/species';
import type { Species } from '@/catalogue/types';
import type { Progress } from './schema';

export const isCaught = (progress: Progress, id: string): boolean => (progress.species[id]?.caught ?? 0) > 0;

export const isMet = (progress: Progress, id: string): boolean =>
  isCaught(progress, id) || Boolean(progress.met?.includes(id));

const countCaught = (progress: Progress, among: readonly Species[]): number =>
  among.filter(({ id }) => isCaught(progress, id)).length;

export const caughtOverall = (progress: Progress): number => countCaught(progress, SPECIES);

/** Every landing, of species known to this build or not. */
export const catchesIn = ({ species }: Progress): number =>
  Object.values(species).reduce((total, { caught }) => total + caught, 0);

export const isComplete = (progress: Progress): boolean => caughtOverall(progress) === SPECIES.length;

export const caughtInTier = (progress: Progress, tier: number): number =>
  countCaught(progress, speciesInTier(tier));

export const isAwake = ({ altars = [] }: Progress, tier: number): boolean => altars.includes(tier);

export const sleepingAltars = (progress: Progress): number[] =>
  ALTAR_TIERS.filter((tier) => !isAwake(progress, tier));

export const altarsAwake = (progress: Progress): number =>
  ALTAR_TIERS.length - sleepingAltars(progress).length;
