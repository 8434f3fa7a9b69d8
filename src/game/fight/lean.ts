import { lerp } from '@/maths/scalar';
import { difficultyOf } from './difficulty';
import { FULL, limitOf } from './tension';
import type { Fight, Side } from './types';

/** Tension a second, on a rod with no flex and on one with all there is. */
const PRICE = { stiff: 40, supple: 30 };
/** A spent fish turns in this share of the time that a fresh one takes. */
const SPENT_TURN = 0.55;
/** A stick must be pushed this far to lean. */
const DEAD_ZONE = 0.4;

export const sideOf = (direction: number): Side | 0 =>
  direction > DEAD_ZONE ? 1 : direction < -DEAD_ZONE ? -1 : 0;

export const isLeaningAgainst = ({ beat, lean, heading }: Fight): boolean =>
  beat === 'move' && lean !== 0 && lean === -heading;

/** Tension a second. */
export function leanPriceOf(fight: Fight): number {
  const price = lerp(PRICE.stiff, PRICE.supple, fight.rod.flex / 100) * difficultyOf(fight).leaning;
  return (price * Math.sqrt(fight.spike) * limitOf(fight)) / FULL;
}

/** Seconds of leaning that would turn the fish as it is now, give or take. */
export const usualTurnOf = ({ power, stamina, fullStamina }: Fight): number =>
  power.turnSeconds * lerp(SPENT_TURN, 1, stamina / fullStamina);

/** The tension that the rest of a turn will cost, or between moves, about what the next will. */
export const turnPriceOf = (fight: Fight): number =>
  leanPriceOf(fight) * (fight.heading === 0 ? usualTurnOf(fight) : fight.turnSeconds * (1 - fight.turned));
