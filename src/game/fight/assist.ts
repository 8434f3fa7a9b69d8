import { isMakingForCover } from './cover';
import { turnPriceOf } from './lean';
import { cueOf } from './moves';
import { limitOf } from './tension';
import type { Hands } from '../line/descent';
import type { Fight } from './types';

/** Shares of the limit. */
const LEVELS = { easeAt: 0.66, reelAt: 0.45, leansTo: 0.97 };

/** The assist answers each cue, pumps in between, and turns a fish from cover. */
export function assistedFight(fight: Fight): Hands {
  const { tension, reeling, heading, beat } = fight;
  const cue = cueOf(fight);
  const limit = limitOf(fight);
  const leans =
    beat === 'move' && isMakingForCover(fight) && tension + turnPriceOf(fight) < LEVELS.leansTo * limit;
  return {
    down: cue ? cue === 'hold' : tension < (reeling ? LEVELS.easeAt : LEVELS.reelAt) * limit,
    side: leans ? -heading : 0,
  };
}
