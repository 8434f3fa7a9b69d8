import { create } from 'zustand';
import { earnsCleanMark, isReturning } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import type { SpeciesMark } from '@/game/fish/marks';
import type { Specimen } from '@/game/fish/types';
import { fightOf } from '@/game/line/state';
import type { Outing } from '@/game/night/outing';
import { isComplete, isMet } from '@/save/collection';
import { marksGained } from '@/save/marks';
import { hasRoomFor, meetSpecies, recordCatch, releaseFish, wakeAltar } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import type { KeptFish } from '@/save/schema';
import type { Session } from '../Session';

/** The latest catch, as the save took it. */
export interface Entry {
  kept: KeptFish;
  /** The best length before this fish, if it has just beaten it. */
  beatenLengthCm: number | null;
  /** Those that it has earned, and the save did not hold before. */
  marks: SpeciesMark[];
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
  commit(recordCatch(kept, points, earnsCleanMark(fish)));
  const marks = marksGained(progress, useProgress.getState().progress, species);
  const tankFull = !hasRoomFor(progress, species.id) && !isReturning(fish);
  useLogbook.setState({ entry: { kept, beatenLengthCm, marks, tankFull } });
  if (fish.first && isComplete(useProgress.getState().progress)) useLogbook.setState({ endingDue: true });
}

function meet(fish: Specimen | undefined): void {
  if (fish && !isMet(useProgress.getState().progress, fish.species.id)) commit(meetSpecies(fish.species.id));
}

/** Stores each catch in the very step that lands it. Releasing takes it out of the tank again. */
export function keepLogbook(session: Session): void {
  useProgress.subscribe(({ progress }) => {
    if (useLogbook.getState().endingDue && !isComplete(progress)) useLogbook.setState({ endingDue: false });
  });
  session.onEvent((event) => {
    const { entry } = useLogbook.getState();
    if (event.kind === 'landed') record(event.fish);
    if (event.kind === 'hooked') meet(fightOf(session.world)?.fish);
    if (event.kind === 'refused') meet(event.refusal.fish);
    if (event.kind === 'released' && entry) commit(releaseFish(entry.kept));
    if (event.kind === 'touched' && event.touch.outcome === 'woken') commit(wakeAltar(event.tier));
    if (event.kind === 'rested') useLogbook.setState({ rested: event.outing });
  });
}
