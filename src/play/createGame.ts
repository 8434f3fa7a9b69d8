import { hasBell } from '@/game/altars/carvings';
import { hasOutingBegun, isAtDock } from '@/game/angler/context';
import { deepestOpenTier } from '@/game/rods/tackle';
import { distance } from '@/game/space/body';
import type { Kit, World } from '@/game/world';
import { kitOf } from '@/save/kit';
import { useProgress } from '@/save/progress';
import { useReplacements } from '@/save/replace';
import { useSettings } from '@/save/settings';
import { savedTier } from './changeWater';
import type { Game } from './Game';
import { Controls } from './input/Controls';
import { Session } from './Session';
import { keepLogbook, useLogbook } from './stores/logbook';
import { publishHud } from './view/hud';
import { visit } from './visit';

/** Metres a second, and metres. Less than these is not worth keeping. */
const ADRIFT = { speed: 0.05, fromStart: 0.5 };

function currentKit(): Kit {
  const { assist, reel } = useSettings.getState();
  return { ...kitOf(useProgress.getState().progress, assist === 'on'), toggles: reel === 'toggle' };
}

function isUnderWay({ line, encounter }: World): boolean {
  const isAtEase = line.state === 'stowed' || line.state === 'lost';
  return !isAtEase || encounter !== null || useLogbook.getState().endingDue;
}

function hasOutingToLose(world: World): boolean {
  const { angler, water } = world;
  const isAtStart = distance(angler, water.wadingStart ?? water.mooring) < ADRIFT.fromStart;
  return hasOutingBegun(world) || Math.abs(angler.speed) > ADRIFT.speed || !(isAtStart || isAtDock(world));
}

/** Keeps the session in step with the save and the settings. */
function followStores(session: Session): void {
  function equip(): void {
    session.kit = currentKit();
  }
  const beginAfresh = (): void => session.enterWater(savedTier());

  equip();
  useSettings.subscribe(equip);
  useReplacements.subscribe(beginAfresh);
  useProgress.subscribe(({ progress }) => {
    equip();
    // A save from elsewhere may close the water that the angler is in, or take away the Bell that would end her midnight.
    const { water, encounter } = session.world;
    if (water.tier > deepestOpenTier(progress.rods) || (encounter && !hasBell(session.kit))) beginAfresh();
  });
}

/** The shell calls this once, when something first needs the game. */
export function createGame(): Game {
  const session = new Session(savedTier(), visit.seed, currentKit());
  followStores(session);
  keepLogbook(session);
  publishHud(session);
  return {
    session,
    controls: new Controls(session),
    isUnderWay: () => isUnderWay(session.world),
    hasOutingToLose: () => hasOutingToLose(session.world),
  };
}
