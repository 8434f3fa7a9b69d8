import { tierOf } from '@/catalogue/tiers';
import { approach, clamp, damp } from '@/maths/scalar';
import { MOVES } from './moves';
import { isDreadful } from './outing';
import { STEP, type Fight, type World } from './world';

export const FULL = 100;

/** Each a second, for a rod that just suits its water. */
const STAMINA = { pumped: -10.5, answered: -7, rested: 2.5 };
const TENSION = { pumped: 24, eased: -55, run: 85, jump: 30, dive: 32, charge: 8 };
const HOOK_HOLD = { heldJump: -65, freedCharge: -38 };
const COVER = { freedDive: 55, regained: -4 };

/** A tell brings tension here, and a right answer never takes it past the ceiling: the cue is always safe to obey. */
const SAFE_TENSION = { told: 30, ceiling: 72, easing: 7 };
const SPIKES = { cursed: 1.2, dread: 1.2, anchored: 1.2 };
const TIRING = { cursed: 0.9, anchored: 1.25 };
/** By tier: the retrieve that would tire a fish at the rates above. It outruns the rods, so deeper fights last longer. */
const TOUGHNESS = [1, 1.4, 2, 2.6, 3.8, 4.6, 5.4, 6.4];
/** A rod with all the flex there is would take this share off a run, a jump or a charge. */
const FLEX_RELIEF = 0.4;

function loadOf({ water }: World, { rod }: Fight): number {
  return clamp((tierOf(water.tier).strengthKg / rod.strengthKg) ** 0.5, 0.75, 1.8);
}

function spikeOf(world: World, fight: Fight): number {
  const curse = fight.fish.cursed ? SPIKES.cursed : 1;
  const dread = isDreadful(world.outing) ? SPIKES.dread : 1;
  return loadOf(world, fight) * curse * dread * (world.skiff.anchored ? SPIKES.anchored : 1);
}

function tire({ water, skiff }: World, fight: Fight, rate: number): void {
  const pace = fight.rod.retrieve / TOUGHNESS[water.tier - 1];
  const edge =
    rate > 0 ? 1 : (fight.fish.cursed ? TIRING.cursed : 1) * (skiff.anchored ? TIRING.anchored : 1);
  fight.stamina = clamp(fight.stamina + rate * pace * edge * STEP, 0, fight.fullStamina);
}

const changed = (meter: number, rate: number): number => clamp(meter + rate * STEP, 0, FULL);

function rest(world: World, fight: Fight): void {
  tire(world, fight, fight.reeling ? STAMINA.pumped : STAMINA.rested);
  fight.tension = changed(
    fight.tension,
    fight.reeling ? TENSION.pumped * loadOf(world, fight) : TENSION.eased,
  );
  fight.cover = changed(fight.cover, COVER.regained);
}

function answerRightly(world: World, fight: Fight): void {
  tire(world, fight, STAMINA.answered);
  fight.tension = fight.reeling
    ? approach(fight.tension, SAFE_TENSION.ceiling, TENSION[fight.move] * spikeOf(world, fight) * STEP)
    : changed(fight.tension, TENSION.eased / 3);
}

function answerWrongly(world: World, fight: Fight): void {
  const { move, reeling, rod } = fight;
  const stiffness = 1 - (FLEX_RELIEF * rod.flex) / 100;
  fight.fumbled += STEP;
  fight.tension = changed(
    fight.tension,
    reeling ? TENSION[move] * spikeOf(world, fight) * stiffness : TENSION.eased,
  );
  if (move === 'jump') fight.hookHold = changed(fight.hookHold, HOOK_HOLD.heldJump * stiffness);
  if (move === 'charge') fight.hookHold = changed(fight.hookHold, HOOK_HOLD.freedCharge * stiffness);
  if (move === 'dive') fight.cover = changed(fight.cover, COVER.freedDive);
}

export function stepMeters(world: World, fight: Fight): void {
  if (fight.beat === 'rest') rest(world, fight);
  else if (fight.beat === 'tell')
    fight.tension = damp(fight.tension, SAFE_TENSION.told, SAFE_TENSION.easing, STEP);
  else if (fight.reeling === (MOVES[fight.move].answer === 'hold')) answerRightly(world, fight);
  else answerWrongly(world, fight);
}
