import { statsOf } from '@/game/tackle';
import type { Kit } from '@/game/world';
import { useProgress } from '@/save/progress';
import { currentTier, equippedRod } from '@/save/schema';
import { useSettings } from '@/save/settings';
import { keepLogbook } from './logbook';
import { Session } from './Session';
import { visit } from './visit';

function currentKit(): Kit {
  const { progress } = useProgress.getState();
  const caught = Object.entries(progress.species).filter(([, record]) => record.caught > 0);
  return {
    rod: statsOf(progress.rods, equippedRod(progress)),
    caughtSpecies: new Set(caught.map(([id]) => id)),
    catches: caught.reduce((total, [, record]) => total + record.caught, 0),
    altars: new Set(progress.altars),
    assist: useSettings.getState().assist === 'on',
  };
}

/** The game in this tab. It outlives the Fishing page, so an outing survives a visit to another one. */
export const game = new Session(currentTier(useProgress.getState().progress), visit.seed, currentKit());

function equip(): void {
  game.kit = currentKit();
  game.reelToggles = useSettings.getState().reel === 'toggle';
}

equip();
useProgress.subscribe(equip);
useSettings.subscribe(equip);
keepLogbook(game);
