import type { RodId } from '@/catalogue/rods';
import { LEVIATHAN_ID } from '@/catalogue/species';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { deepestOpenTier, levelOf, quoteUpgrade, statsOf } from '@/game/rods/tackle';
import { isCaught, isMet } from './collection';
import {
  equippedRod,
  isSameFish,
  NEW_PROGRESS,
  type KeptFish,
  type Progress,
  type SpeciesRecord,
} from './schema';

/** A pure change to the save. It may be run more than once, each time on a fresh read. */
export type Operation = (progress: Progress) => Progress;

export const TANK_LIMIT = 5000;
/** Spares stop short of the limit, which leaves room for the first of every species. */
export const SPARE_LIMIT = TANK_LIMIT - SPECIES_TOTAL;

export const hasRoomFor = ({ tank }: Progress, species: string): boolean =>
  tank.length < (tank.some((fish) => fish.species === species) ? SPARE_LIMIT : TANK_LIMIT);

/** Past this, a count would not read back. */
const plus = (count: number, more: number): number => Math.min(count + more, Number.MAX_SAFE_INTEGER);

function withCatch(record: SpeciesRecord = { caught: 0 }, fish: KeptFish, isClean: boolean): SpeciesRecord {
  const counted = {
    ...record,
    caught: plus(record.caught, 1),
    ...(isClean && { clean: plus(record.clean ?? 0, 1) }),
  };
  if (fish.cursed) return { ...counted, cursed: plus(record.cursed ?? 0, 1) };
  return {
    ...counted,
    bestLengthCm: Math.max(record.bestLengthCm ?? 0, fish.lengthCm),
    bestWeightKg: Math.max(record.bestWeightKg ?? 0, fish.weightKg),
  };
}

export const meetSpecies =
  (id: string): Operation =>
  (progress) =>
    isMet(progress, id) ? progress : { ...progress, met: [...(progress.met ?? []), id] };

/** A species' record says all that `met` did. */
function withoutCaughtInMet({ met = [], ...progress }: Progress): Progress {
  const uncaught = met.filter((id) => !isCaught(progress, id));
  return uncaught.length > 0 ? { ...progress, met: uncaught } : progress;
}

/** There is one Leviathan, so it is paid and kept once, whatever a tab that had not heard of the first may claim. */
export const recordCatch =
  (fish: KeptFish, points: number, isClean = false): Operation =>
  (progress) => {
    const record = withCatch(progress.species[fish.species], fish, isClean);
    const species = { ...progress.species, [fish.species]: record };
    if (fish.species === LEVIATHAN_ID && isCaught(progress, LEVIATHAN_ID)) return { ...progress, species };
    const tank = hasRoomFor(progress, fish.species) ? [...progress.tank, fish] : progress.tank;
    return withoutCaughtInMet({ ...progress, points: plus(progress.points, points), species, tank });
  };

/** The last of a species stays, so the tank always shows everything she has caught. */
const isSpare = ({ tank }: Progress, species: string): boolean =>
  tank.filter((fish) => fish.species === species).length > 1;

export const releaseFish =
  (fish: KeptFish): Operation =>
  (progress) => {
    const index = progress.tank.findIndex((kept) => isSameFish(kept, fish));
    return index >= 0 && isSpare(progress, fish.species)
      ? { ...progress, tank: progress.tank.toSpliced(index, 1) }
      : progress;
  };

/**
 * Naming the level means that two tabs asking for the same upgrade buy it once.
 * A new rod goes into the angler's hands, unless it is weaker than the one there.
 */
export const buyLevel =
  (id: RodId, level: number): Operation =>
  (progress) => {
    const quote = quoteUpgrade(progress.rods, progress.points, id);
    if (quote.kind !== 'affordable' || level !== levelOf(progress.rods, id) + 1) return progress;
    const isWeaker = quote.next.strengthKg < statsOf(progress.rods, equippedRod(progress)).strengthKg;
    return {
      ...progress,
      points: progress.points - quote.next.cost,
      rods: { ...progress.rods, [id]: level },
      equippedRod: level === 1 && !isWeaker ? id : progress.equippedRod,
    };
  };

export const equipRod =
  (id: RodId): Operation =>
  (progress) =>
    levelOf(progress.rods, id) > 0 ? { ...progress, equippedRod: id } : progress;

export const chooseTier =
  (tier: number): Operation =>
  (progress) =>
    tier <= deepestOpenTier(progress.rods) ? { ...progress, tier } : progress;

export const wakeAltar =
  (tier: number): Operation =>
  (progress) => {
    const { altars = [] } = progress;
    return altars.includes(tier) ? progress : { ...progress, altars: [...altars, tier] };
  };

const RECORD_FIGURES = ['caught', 'cursed', 'clean', 'bestLengthCm', 'bestWeightKg'] as const;

/** A fish that was released is in no tank, and shows only in its species' record. */
function bestRecords(own: Progress['species'], others: Progress['species']): Progress['species'] {
  const records = Object.entries(others).map(([id, other]) => {
    const record = { ...other, ...own[id] };
    for (const figure of RECORD_FIGURES)
      if (figure in other) record[figure] = Math.max(record[figure] ?? 0, other[figure] ?? 0);
    return [id, record];
  });
  return { ...own, ...Object.fromEntries(records) };
}

/**
 * Adds to a save what another holds and it lacks: fish, records, rods, altars and species met. Two saves that
 * share a fish share a past, so their points are not added up. That also makes a second run change nothing.
 */
export const mergeIn =
  (other: Progress): Operation =>
  (progress) => {
    if (progress === NEW_PROGRESS) return other;
    const arrivals = other.tank.filter((fish) => !progress.tank.some((kept) => isSameFish(kept, fish)));
    const areApart = arrivals.length > 0 && arrivals.length === other.tank.length;
    const stocked = arrivals.reduce((state, fish) => recordCatch(fish, 0)(state), progress);
    const rods = Object.entries(other.rods).filter(([id, level]) => level > (progress.rods[id] ?? 0));
    const learned = [...(other.altars ?? []).map(wakeAltar), ...(other.met ?? []).map(meetSpecies)];
    return [...learned, withoutCaughtInMet].reduce<Progress>((state, operation) => operation(state), {
      ...stocked,
      points: areApart ? plus(progress.points, other.points) : Math.max(progress.points, other.points),
      rods: { ...progress.rods, ...Object.fromEntries(rods) },
      species: bestRecords(stocked.species, other.species),
    });
  };
