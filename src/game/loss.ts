import { changeSanity, SANITY_CHANGE } from './outing';
import { enterPhase, type LossCause, type Phase, type World } from './world';

export type LossKind = 'no-bite' | 'missed' | 'snapped' | 'thrown' | 'snagged' | 'cut';

export const LOSS_KINDS: Record<LossCause, LossKind> = {
  noBite: 'no-bite',
  lateStrike: 'missed',
  overwound: 'snapped',
  heldRun: 'snapped',
  heldJump: 'thrown',
  freedCharge: 'thrown',
  neglected: 'thrown',
  freedDive: 'snagged',
  cut: 'cut',
};

const WARY_SECONDS = { afterBite: 1.5, afterFight: 4 };

/** Brings the line in, with nothing on it. */
export function reelIn(world: World, phase: Phase): void {
  world.fight = null;
  world.landed = null;
  world.lure.suitor = null;
  world.lure.windUp = null;
  world.lure.retrieved = false;
  world.skiff.anchored = false;
  enterPhase(world, phase);
}

export function lose(world: World, cause: LossCause): void {
  const { fight, lure } = world;
  if (fight) fight.fish.wary = WARY_SECONDS.afterFight;
  else if (lure.suitor) lure.suitor.wary = WARY_SECONDS.afterBite;
  // At midnight a loss costs nothing at all.
  if (LOSS_KINDS[cause] === 'snapped' && !world.midnight)
    changeSanity(world.outing, SANITY_CHANGE.snappedLine);
  world.lastLoss = cause;
  world.events.push({ kind: 'lost', cause });
  reelIn(world, 'lost');
}
