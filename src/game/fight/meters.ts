import { tierOf } from '@/catalogue/tiers';
import { clamp, damp, lerp } from '@/maths/scalar';
import { STEP } from '../clock';
import { isDreadful } from '../night/outing';
import type { World } from '../world';
import { difficultyOf } from './difficulty';
import { MOVES } from './moves';
import { towShareOf } from './tether';
import type { Fight } from './types';

export const FULL = 100;

/** Each a second, for a rod that just suits its water. */
const STAMINA = { pumped: -10.5, answered: -7, rested: 2.5, fumbled: 8 };
const TENSION = { pumped: 24, eased: -55, givenLine: -10, heldRun: 135, heldJump: 30 };
const HOOK_HOLD = { heldJump: -88, freedCharge: -66 };
const COVER = { freedDive: 72, regained: -1 };

/**
 * Where the fish itself takes the tension, whatever she does, and how quickly. None is a breaking strain, so a cue is always safe to obey.
 * A dive loads the line as a run does, so the meter alone cannot tell her which answer is wanted.
 */
const SETTLES = {
  tell: { at: 30, rate: 7 },
  dive: { at: 87, rate: 4.5 },
  charge: { at: 15, rate: 1.2 },
  spent: { at: 45, rate: 6 },
};
/** The line goes light for this long after a move, which gives her time to see that it is over. */
const SPENT_SECONDS = 0.45;
const SPIKES = { cursed: 1.2, dread: 1.2, anchored: 1.45 };
/** An anchor is worth most against a fish that could tow her. */
const TIRING = { cursed: 0.95, anchored: { light: 1.16, heavy: 1.42 } };
/** A rod with all the flex there is would take this share off a run, a jump or a charge, and rather less off a dive. */
const FLEX_RELIEF = 0.68;
/** Each tenfold of weight, against the line that its water calls for, makes a fish this much harder to pump. */
const HEFT = { perTenfold: 0.12, least: 0.85, most: 1.25 };

function loadOf({ rod, tier }: Fight): number {
  return clamp(Math.sqrt(tierOf(tier).strengthKg / rod.strengthKg), 0.75, 1.8);
}

function heftOf({ fish, tier }: Fight): number {
  const tenfolds = Math.log10(fish.weightKg / tierOf(tier).strengthKg) + 1;
  return clamp(1 + HEFT.perTenfold * tenfolds, HEFT.least, HEFT.most);
}

function spikeOf({ outing, skiff }: World, { fish }: Fight): number {
  const night = (fish.cursed ? SPIKES.cursed : 1) * (isDreadful(outing) ? SPIKES.dread : 1);
  return night * (skiff.anchored ? SPIKES.anchored : 1);
}

function tire({ skiff }: World, fight: Fight, rate: number): void {
  if (fight.tireless) return;
  const { fish, rod } = fight;
  const anchor = skiff.anchored ? lerp(TIRING.anchored.light, TIRING.anchored.heavy, towShareOf(fish)) : 1;
  const edge = rate > 0 ? 1 : (fish.cursed ? TIRING.cursed : 1) * anchor;
  const pace = rod.retrieve / difficultyOf(fight).toughness;
  fight.stamina = clamp(fight.stamina + rate * pace * edge * STEP, 0, fight.fullStamina);
}

const changed = (meter: number, rate: number): number => clamp(meter + rate * STEP, 0, FULL);

function easeTension(fight: Fight, { at, rate }: { at: number; rate: number }): void {
  fight.tension = damp(fight.tension, at, rate, STEP);
}

function rest(world: World, fight: Fight): void {
  const strain = loadOf(fight) * heftOf(fight) * Math.sqrt(spikeOf(world, fight));
  tire(world, fight, fight.reeling ? STAMINA.pumped : STAMINA.rested);
  fight.tension = changed(fight.tension, fight.reeling ? TENSION.pumped * strain : TENSION.eased);
  if (fight.beatTime < SPENT_SECONDS && fight.tension > SETTLES.spent.at) easeTension(fight, SETTLES.spent);
  fight.cover = changed(fight.cover, COVER.regained);
}

function answerWrongly(world: World, fight: Fight): void {
  const { move, rod } = fight;
  const force = difficultyOf(fight).ferocity * spikeOf(world, fight);
  const jolt = force * (1 - (FLEX_RELIEF * rod.flex) / 100);
  fight.fumbled += STEP;
  tire(world, fight, STAMINA.fumbled);
  if (move === 'run') fight.tension = changed(fight.tension, TENSION.heldRun * loadOf(fight) * jolt);
  if (move === 'dive') fight.cover = changed(fight.cover, COVER.freedDive * lerp(force, jolt, 0.6));
  if (move === 'charge') fight.hookHold = changed(fight.hookHold, HOOK_HOLD.freedCharge * jolt);
  if (move !== 'jump') return;
  fight.hookHold = changed(fight.hookHold, HOOK_HOLD.heldJump * jolt);
  fight.tension = changed(fight.tension, TENSION.heldJump * jolt);
}

export function stepMeters(world: World, fight: Fight): void {
  const { beat, move, reeling } = fight;
  if (beat === 'rest') return rest(world, fight);
  // An answer given during the tell already tires the fish, so reading it early pays.
  if (reeling === (MOVES[move].answer === 'hold')) tire(world, fight, STAMINA.answered);
  else if (beat === 'move') answerWrongly(world, fight);

  if (beat === 'tell') easeTension(fight, SETTLES.tell);
  else if (move === 'dive' || move === 'charge') easeTension(fight, SETTLES[move]);
  else if (!reeling) fight.tension = changed(fight.tension, TENSION.givenLine);
}
