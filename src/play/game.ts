import { hasBell } from '@/game/altars/carvings';
import { hasOutingBegun, isAtDock } from '@/game/angler/context';
import { midnightOf } from '@/game/leviathan/Midnight';
import { isLineIn } from '@/game/line/state';
import { deepestOpenTier } from '@/game/rods/tackle';
import { distance } from '@/game/space/body';
import type { Kit } from '@/game/world';
import { kitOf } from '@/save/kit';
import { useProgress } from '@/save/progress';
import { useReplacements } from '@/save/replace';
import { currentTier } from '@/save/schema';
import { useSettings } from '@/save/settings';
import { keepLogbook, useLogbook } from './logbook';
import { Session } from './Session';
import { visit } from './visit';

const currentKit = (): Kit => kitOf(useProgress.getState().progress, useSettings.getState().assist === 'on');

export const savedTier = (): number => currentTier(useProgress.getState().progress);

/** The game in this tab. It outlives the Fishing page, so an outing survives a visit to another one. */
export const game = new Session(savedTier(), visit.seed, currentKit());

/** A cast, a fight, a catch, a midnight or the ending is in hand, and no save holds it. */
export function isUnderWay(): boolean {
  return (
    game.world.line.state === 'aiming' ||
    !isLineIn(game.world) ||
    game.world.encounter !== null ||
    useLogbook.getState().endingDue
  );
}

/** Metres a second, and metres. Less than these is not worth keeping. */
const ADRIFT = { speed: 0.05, fromStart: 0.5 };

/** A score, lost sanity or a place out on the water, none of which a save holds. A rest at the dock leaves none. */
export function hasOutingToLose(): boolean {
  const { world } = game;
  const { angler, water } = world;
  const isAtStart = distance(angler, water.wadingStart ?? water.mooring) < ADRIFT.fromStart;
  return hasOutingBegun(world) || Math.abs(angler.speed) > ADRIFT.speed || !(isAtStart || isAtDock(world));
}

function equip(): void {
  game.kit = currentKit();
  game.reelToggles = useSettings.getState().reel === 'toggle';
}

const beginAfresh = (): void => game.enterWater(savedTier());

equip();
useProgress.subscribe(({ progress }) => {
  equip();
  // A save from elsewhere may close the water that she is in, or take away the Bell that would end her midnight.
  const { water } = game.world;
  const midnight = midnightOf(game.world);
  if (water.tier > deepestOpenTier(progress.rods) || (midnight && !hasBell(game.kit))) beginAfresh();
});
useReplacements.subscribe(beginAfresh);
useSettings.subscribe(equip);
keepLogbook(game);
