import { TIERS } from '@/catalogue/tiers';
import { beginRest } from '../fight/moves';
import { FULL } from '../fight/tension';
import type { Fight, Pattern } from '../fight/types';
import type { World } from '../world';
import { callGuardians } from './guardians';
import { enterStage } from './stages';
import { LEVIATHAN } from './swimming';
import type { MidnightState } from './types';

interface Strength {
  stamina: number;
  /** Of plain pumping. */
  seconds: number;
}

/** It drags the skiff, then breaches and charges, and at last does everything, one move on another. */
export const ROUNDS: readonly (Pattern & Strength)[] = [
  { stamina: 100, seconds: 24, moves: ['run', 'run', 'dive'], tempo: 0.8, style: 'steady', chains: 0 },
  { stamina: 110, seconds: 26, moves: ['jump', 'jump', 'charge'], tempo: 1, style: 'steady', chains: 0.25 },
  {
    stamina: 120,
    seconds: 29,
    moves: ['run', 'jump', 'dive', 'charge'],
    tempo: 1.2,
    style: 'steady',
    chains: 0.6,
  },
];
const SOUNDING: Pattern = {
  moves: ['dive', 'dive', 'run', 'charge'],
  tempo: 0.75,
  style: 'steady',
  chains: 0.1,
};
const GUARDIAN = { stamina: 42, seconds: 6, haste: 1.25, chains: 0.35 };

/** Each round starts afresh: a hook that was tearing holds again. It is fought by the deepest water's rules, wherever the angler is. */
function setPattern(world: World, fight: Fight, pattern: Pattern, { stamina, seconds }: Strength): void {
  fight.tier = TIERS.length;
  fight.pattern = pattern;
  fight.undealt.length = 0;
  fight.stamina = fight.fullStamina = stamina;
  fight.hookHold = FULL;
  // Its pattern alone sets how long its moves and rests are.
  Object.assign(fight.power, { seconds, stretch: 1 });
  fight.lastRun = null;
  fight.spared = null;
  beginRest(world, fight);
}

export function beginRound(world: World, midnight: MidnightState, fight: Fight): void {
  const round = ROUNDS[midnight.round - 1];
  fight.handling = LEVIATHAN;
  // A loss undoes minutes, so each round and each sounding lets one mistake pass.
  fight.forgiving = true;
  fight.tireless = false;
  setPattern(world, fight, round, round);
  enterStage(world, midnight, 'hooked');
}

export function beginSounding(world: World, midnight: MidnightState, fight: Fight): void {
  fight.tireless = true;
  setPattern(world, fight, SOUNDING, ROUNDS[midnight.round++]);
  enterStage(world, midnight, 'sounding');
  callGuardians(world, midnight);
}

export function beginGuardianFight(world: World, fight: Fight): void {
  const { moves, tempo } = fight.fish.species;
  const pattern: Pattern = { moves, tempo: tempo * GUARDIAN.haste, style: 'steady', chains: GUARDIAN.chains };
  fight.forgiving = false;
  setPattern(world, fight, pattern, GUARDIAN);
}
