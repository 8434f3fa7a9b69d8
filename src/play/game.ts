import { statsOf } from '@/game/tackle';
import type { Kit } from '@/game/world';
import { useProgress } from '@/save/progress';
import { currentTier, equippedRod, type Progress } from '@/save/schema';
import { keepLogbook } from './logbook';
import { Session } from './Session';
import { visit } from './visit';

export function kitOf(progress: Progress): Kit {
  const caught = Object.entries(progress.species).filter(([, record]) => record.caught > 0);
  return {
    rod: statsOf(progress.rods, equippedRod(progress)),
    caughtSpecies: new Set(caught.map(([id]) => id)),
    catches: caught.reduce((total, [, record]) => total + record.caught, 0),
  };
}

const { progress } = useProgress.getState();

/** The game in this tab. It outlives the Fishing page, so an outing survives a visit to another one. */
export const game = new Session(currentTier(progress), visit.seed, kitOf(progress));

useProgress.subscribe((state) => (game.kit = kitOf(state.progress)));
keepLogbook(game);
