import { fightOf, setLine, suitorOf } from '../line/state';
import { changeSanity, SANITY_CHANGE } from '../night/outing';
import type { World } from '../world';
import type { LossCause } from './types';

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

export function lose(world: World, cause: LossCause): void {
  const [fight, suitor] = [fightOf(world), suitorOf(world)];
  if (fight) fight.fish.wary = WARY_SECONDS.afterFight;
  else if (suitor) suitor.wary = WARY_SECONDS.afterBite;
  if (LOSS_KINDS[cause] === 'snapped' && !world.encounter)
    changeSanity(world.outing, SANITY_CHANGE.snappedLine);
  world.lastLoss = cause;
  world.events.push({ kind: 'lost', cause });
  setLine(world, { state: 'lost', time: 0, cause });
}
