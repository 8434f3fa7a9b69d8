import { STEP } from '../clock';
import type { World } from '../world';
import { isLeaningAgainst, leanPriceOf } from './lean';
import { beginRest } from './moves';
import { tire } from './stamina';
import { throwBack } from './swims';
import { FULL } from './tension';
import type { Course, Fight } from './types';

/** Its head `slips` back this far a second. Turned, it loses `tires` seconds of pumping for each of leaning, and `ground` seconds of its boring. */
const TURNING = { slips: 0.5, tires: 2.5, ground: 0.35 };

/** The share of its price that a lean costs. At rest it is little enough that letting go still eases the line. */
const CHARGED: Record<Fight['beat'], number> = { rest: 0.5, tell: 0, move: 1 };

/** A lean costs tension. Kept up against a run or a dive, it turns the fish, and the move is over. */
export function stepLean(world: World, fight: Fight, course: Course): void {
  if (fight.lean !== 0)
    fight.tension = Math.min(fight.tension + leanPriceOf(fight) * CHARGED[fight.beat] * STEP, FULL);
  if (!isLeaningAgainst(fight)) return void (fight.turned = Math.max(fight.turned - TURNING.slips * STEP, 0));
  fight.turned += STEP / fight.turnSeconds;
  if (fight.turned < 1) return;
  tire(world, fight, TURNING.tires * fight.turnSeconds);
  throwBack(course, fight.heading, TURNING.ground * course.cover.pace);
  world.events.push({ kind: 'turned', fromCover: fight.heading === course.cover.side });
  beginRest(world, fight);
}
