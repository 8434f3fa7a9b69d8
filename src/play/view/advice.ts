// What the cue advises beyond a move's own answer. Obeying it must never be what snaps the line.
import { isMakingForCover, secondsToCover } from '@/game/fight/cover';
import { isLeaningAgainst, turnPriceOf } from '@/game/fight/lean';
import { limitOf } from '@/game/fight/tension';
import type { Fight } from '@/game/fight/types';

/** `turn`: lean against it. `tight`: it makes for cover, but a turn would snap the line. `stop`: this lean turns nothing. */
export type LeanAdvice = 'turn' | 'tight' | 'stop';

/** The water that teaches the lean. Before it, the lean is advised only for a fish within `URGENT_SECONDS` of cover. */
export const LEAN_TIER = 2;
const URGENT_SECONDS = 1.5;
/** Shares of the limit. `easeAt` leaves room for a slow hand and a shake of the head, and a tell sheds `shed`. */
const LEVELS = { easeAt: 0.8, pump: 0.22, pursued: 0.06, affords: 0.96, shed: 0.06 };

/** Whether a resting fish should be given line. Against a prize, room is kept for a turn, and with the shadow after it, the line is hardly eased at all. */
export function shouldEase(fight: Fight, isPursued = false): boolean {
  const limit = limitOf(fight);
  const forTurn = fight.prize ? LEVELS.affords + LEVELS.shed - turnPriceOf(fight) / limit : 1;
  const top = Math.min(LEVELS.easeAt, forTurn);
  return (
    fight.beat === 'rest' &&
    fight.tension > (fight.reeling ? top : top - LEVELS[isPursued ? 'pursued' : 'pump']) * limit
  );
}

export function leanAdviceOf(fight: Fight): LeanAdvice | null {
  const { course, tier, tension, lean, beat } = fight;
  if (!course || !isMakingForCover(fight))
    return lean !== 0 && beat !== 'tell' && !isLeaningAgainst(fight) ? 'stop' : null;
  if (tier < LEAN_TIER && secondsToCover(course) > URGENT_SECONDS) return null;
  return tension + turnPriceOf(fight) < LEVELS.affords * limitOf(fight) ? 'turn' : 'tight';
}
