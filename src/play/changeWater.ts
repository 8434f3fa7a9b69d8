import type { Species } from '@/catalogue/types';
import { fightOf } from '@/game/line/state';
import { chooseTier } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import { currentTier } from '@/save/schema';
import type { Session } from './Session';
import {
  askToEndMidnight,
  dropMidnightQuestion,
  isMidnightAtStake,
  type MidnightEnd,
} from './stores/midnightQuestion';
import { publishHud } from './view/hud';

export const savedTier = (): number => currentTier(useProgress.getState().progress);

const wouldEndMidnight = (session: Session, tier: number): boolean =>
  tier !== session.world.water.tier && isMidnightAtStake(session.world);

function enterSavedWater(session: Session): void {
  if (savedTier() !== session.world.water.tier) session.enterWater(savedTier());
  publishHud(session);
}

function enterWater(session: Session, tier: number): void {
  commit(chooseTier(tier));
  enterSavedWater(session);
}

/** Starts an outing in an open water, or at midnight asks first. Choosing the one that the angler is in changes nothing. */
export function goToWater(session: Session, tier: number): void {
  if (wouldEndMidnight(session, tier)) askToEndMidnight(tier);
  else enterWater(session, tier);
}

/** It does not ask, so it ends any midnight. */
export function goAfter(session: Session, { id, tier }: Species): void {
  enterWater(session, tier);
  session.perform({ kind: 'seek', species: id });
}

export function endMidnight(session: Session, end: MidnightEnd): void {
  // Straight into the queue, since the game is still waiting behind the question.
  if (end === 'bell') session.queue.push({ kind: 'command', command: { kind: 'bell' } }, performance.now());
  else if (typeof end === 'number') enterWater(session, end);
  else goAfter(session, end);
  dropMidnightQuestion();
}

/** Takes back a water that was chosen on another page, too. */
export function stayInMidnight(session: Session): void {
  if (savedTier() !== session.world.water.tier) commit(chooseTier(session.world.water.tier));
  dropMidnightQuestion();
}

/** Another page may have chosen a water. */
export function arriveAtLake(session: Session): void {
  if (fightOf(session.world)) return;
  if (wouldEndMidnight(session, savedTier())) askToEndMidnight(savedTier());
  else enterSavedWater(session);
}
