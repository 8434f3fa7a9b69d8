import { create } from 'zustand';
import { isReturning } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import type { Outing } from '@/game/night/outing';
import { isComplete } from '@/save/collection';
import { hasRoomFor, recordCatch, releaseFish, wakeAltar } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import type { KeptFish } from '@/save/schema';
import type { Session } from '../Session';

/** The latest catch, as the save took it. */
export interface Entry {
  kept: KeptFish;
  /** The best length before this fish, if it has just beaten it. */
  beatenLengthCm: number | null;
  /** It was recorded and paid, but the tank has no room for it. */
  tankFull: boolean;
}

interface Logbook {
  entry: Entry | null;
  /** The outing that a rest at the dock has just ended, until its summary is closed. */
  rested: Outing | null;
  /** A catch has just completed the collection, and she has yet to see the ending. No save holds this. */
  endingDue: boolean;
}

export const useLogbook = create<Logbook>(() => ({
  entry: null,
  rested: null,
  endingDue: false,
}));

function record(fish: Catch): void {
  const { species, lengthCm, weightKg, cursed, points } = fish;
  const { progress } = useProgress.getState();
  const best = progress.species[species.id]?.bestLengthCm ?? Infinity;
  const kept = { species: species.id, lengthCm, weightKg, cursed, caughtAt: new Date().toISOString() };
  const beatenLengthCm = !cursed && lengthCm > best ? best : null;
  commit(recordCatch(kept, points));
  const tankFull = !hasRoomFor(progress, species.id) && !isReturning(fish);
  useLogbook.setState({ entry: { kept, beatenLengthCm, tankFull } });
  if (fish.first && isComplete(useProgress.getState().progress)) useLogbook.setState({ endingDue: true });
}

/** Stores each catch in the very step that lands it. Releasing takes it out of the tank again. */
export function keepLogbook(session: Session): void {
  useProgress.subscribe(({ progress }) => {
    if (useLogbook.getState().endingDue && !isComplete(progress)) useLogbook.setState({ endingDue: false });
  });
  session.onEvent((event) => {
    const { entry } = useLogbook.getState();
    if (event.kind === 'landed') record(event.fish);
    if (event.kind === 'released' && entry) commit(releaseFish(entry.kept));
    if (event.kind === 'touched' && event.touch.outcome === 'woken') commit(wakeAltar(event.tier));
    if (event.kind === 'rested') useLogbook.setState({ rested: event.outing });
  });
}
