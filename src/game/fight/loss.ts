import { returnToStation } from '../fish/stations';
import type { Fish } from '../fish/types';
import { fightOf, setLine, suitorOf } from '../line/state';
import { WARY_SECONDS } from '../line/tempting';
import { changeSanity, SANITY_CHANGE } from '../night/outing';
import type { World } from '../world';
import type { LossCause } from './types';

export type LossKind = 'no-bite' | 'missed' | 'snapped' | 'thrown' | 'snagged' | 'cut' | 'taken';

export const LOSS_KINDS: Record<LossCause, LossKind> = {
  noBite: 'no-bite',
  lateStrike: 'missed',
  overwound: 'snapped',
  overleaned: 'snapped',
  heldRun: 'snapped',
  jolted: 'snapped',
  heldJump: 'thrown',
  freedCharge: 'thrown',
  neglected: 'thrown',
  tornMouth: 'thrown',
  freedDive: 'snagged',
  reachedCover: 'snagged',
  cut: 'cut',
  taken: 'taken',
};

/** It goes back to its station, where one that the angler lacks will wait for her. What is seen to make off is a copy. */
function letEscape(world: World, fish: Fish): Fish | null {
  if (world.encounter) return null;
  const escaping = { ...fish, was: { ...fish.was } };
  returnToStation(fish);
  return escaping;
}

export function lose(world: World, cause: LossCause): void {
  const hooked = fightOf(world)?.fish;
  const fish = hooked ?? suitorOf(world);
  const escaping = hooked ? letEscape(world, hooked) : null;
  if (fish) fish.wary = hooked ? WARY_SECONDS / 2 : WARY_SECONDS;
  if (fish && cause !== 'noBite' && !world.encounter) fish.lingers = true;
  if (LOSS_KINDS[cause] === 'snapped' && !world.encounter)
    changeSanity(world.outing, SANITY_CHANGE.snappedLine);
  world.lastLoss = cause;
  world.events.push({ kind: 'lost', cause });
  setLine(world, { state: 'lost', time: 0, cause, escaping });
}
