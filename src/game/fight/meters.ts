import { clamp, lerp } from '@/maths/scalar';
import { STEP } from '../clock';
import type { World } from '../world';
import { forceOf, stiffnessOf } from './force';
import { isLeaningAgainst } from './lean';
import { MOVES } from './moves';
import { tire } from './stamina';
import { BAND, FULL, limitOf } from './tension';
import type { Fight } from './types';

/** Against plain pumping, how fast a fish tires: on a slack line, in the band, and when it is not being pumped. */
const TIRING = { slack: 0.7, band: 2.5, answered: 0.5, rested: -0.15, fumbled: -0.8 };
/** A rod that is laid over to one side lifts this share as well. */
const LEANING_LIFT = 0.5;
/** Each a second. */
const TENSION = { pumped: 24, eased: -38, givenLine: -10, loaded: 110, heldRun: 115, heldJump: 30 };
/** The tension that a run adds at once to a reel that is still held. The meter gives no warning of it: only the tell does. */
const RUN_JERK = 22;
const HOOK_HOLD = { jump: -100, charge: -80, dive: -75, run: 0, torn: -70 };
/** Shares of the limit to which the fish itself takes the tension. None is a breaking strain, so a cue is safe to obey. */
const SETTLES = { dive: 0.82, charge: 0.15, spent: 0.5 };
/** The line goes light for this long after a move, which gives the player time to see that it is over. */
const SPENT_SECONDS = 0.45;
/** A diving fish turns for cover after this much slack, so that a slip of the thumb never reverses a told dive. */
const SLACK_SECONDS = 0.3;
/** A fish that is being pumped shakes its head, untold. A stiff rod passes on up to this much tension. */
const SHAKE = { perSecond: 0.8, least: 4, most: 12 };

function pumpingRate(fight: Fight): number {
  const share = fight.tension / limitOf(fight);
  if (share < BAND.from) return lerp(TIRING.slack, 1, share / BAND.from);
  return lerp(1, TIRING.band, clamp((share - BAND.from) / (BAND.best - BAND.from)));
}

function settle(fight: Fight, share: number, falling: number): void {
  fight.tension += clamp(share * limitOf(fight) - fight.tension, falling * STEP, TENSION.loaded * STEP);
}

function rest(world: World, fight: Fight): void {
  const { reeling, power } = fight;
  const lift = fight.lean === 0 ? 1 : LEANING_LIFT;
  tire(world, fight, (reeling ? lift * pumpingRate(fight) : TIRING.rested) * STEP, reeling);
  const hasJustMoved = fight.moves > 0 && fight.beatTime < SPENT_SECONDS;
  if (hasJustMoved && fight.tension > SETTLES.spent * limitOf(fight))
    return settle(fight, SETTLES.spent, TENSION.eased);
  fight.tension += (reeling ? TENSION.pumped * power.load * Math.sqrt(fight.spike) : TENSION.eased) * STEP;
  if (!reeling || !world.random.chance(SHAKE.perSecond * STEP)) return;
  fight.tension += world.random.between(SHAKE.least, SHAKE.most) * stiffnessOf(fight);
  world.events.push({ kind: 'thrash' });
}

function answerWrongly(world: World, fight: Fight): void {
  const { move, course, power } = fight;
  const jolt = forceOf(fight) * STEP;
  fight.fumbled += STEP;
  tire(world, fight, TIRING.fumbled * STEP);
  if (move === 'run') fight.tension += TENSION.heldRun * power.load * jolt;
  if (move === 'run' && fight.beatTime === 0) fight.tension += RUN_JERK * forceOf(fight);
  if (move === 'jump') fight.tension += TENSION.heldJump * jolt;
  fight.hookHold += HOOK_HOLD[move] * jolt;
  // Given slack, a diving fish also bolts for cover.
  const isSlack = Math.min(fight.unreeled, fight.beatTime) > SLACK_SECONDS;
  if (move !== 'dive' || !course || !isSlack || isLeaningAgainst(fight)) return;
  fight.heading = course.cover.side;
  fight.turned = 0;
}

/** Tension is carried through a tell: what the angler spares in the rest is what she has to lean with. */
function answer(world: World, fight: Fight): void {
  const { beat, move, reeling } = fight;
  const isRight = reeling === (MOVES[move].answer === 'hold');
  // An answer given during the tell already tires the fish, so reading it early pays.
  if (isRight) tire(world, fight, TIRING.answered * STEP, reeling);
  else if (beat === 'move') answerWrongly(world, fight);

  // A lean takes the place of the move's own load.
  if (isLeaningAgainst(fight)) return;
  if (beat === 'move' && move === 'dive') settle(fight, SETTLES.dive, TENSION.givenLine);
  else if (beat === 'move' && move === 'charge') settle(fight, SETTLES.charge, TENSION.eased);
  else if (beat === 'tell' || isRight) fight.tension += TENSION.givenLine * STEP;
}

export function stepMeters(world: World, fight: Fight): void {
  fight.wound = 0;
  if (fight.beat === 'rest') rest(world, fight);
  else answer(world, fight);
  fight.tension = clamp(fight.tension, 0, FULL);
  if (fight.tension > limitOf(fight)) fight.hookHold += HOOK_HOLD.torn * STEP;
  fight.hookHold = Math.max(fight.hookHold, 0);
}
