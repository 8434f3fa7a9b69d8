import { TIERS } from '@/catalogue/tiers';
import { beginRest } from '../fight/moves';
import { FULL } from '../fight/tension';
import type { Fight, Pattern } from '../fight/types';
import type { World } from '../world';
import { createBout } from './bout';
import { callGuardians } from './guardians';
import { PLUNGE_SECONDS, SPENT } from './sounding';
import { enterStage, STAGE_SECONDS } from './stages';
import { LEVIATHAN } from './swimming';
import type { Act, MidnightState } from './types';

interface Strength {
  stamina: number;
  /** Of plain pumping. */
  seconds: number;
}

type Round = Pattern & Strength & { act: Act; load: number };

export const ROUNDS: readonly Round[] = [
  {
    act: 'tow',
    load: 0.9,
    stamina: 100,
    seconds: 28,
    moves: ['run', 'run', 'jump'],
    tempo: 0.65,
    style: 'steady',
    chains: 0,
  },
  {
    act: 'dark',
    load: 1,
    stamina: 110,
    seconds: 38,
    moves: ['dive', 'jump', 'charge'],
    tempo: 0.8,
    style: 'steady',
    chains: 0.15,
  },
  {
    act: 'waterline',
    load: 1.1,
    stamina: 120,
    seconds: 32,
    moves: ['run', 'run', 'jump', 'jump', 'charge', 'charge', 'dive'],
    tempo: 0.9,
    style: 'steady',
    chains: 0.35,
  },
];
/** At no tempo its rest never ends, so a sounding has no moves. */
const SOUNDING: Pattern = { moves: ['dive'], tempo: 0, style: 'steady', chains: 0 };
/** Tension builds slowly in one, so that her eyes are free for the walls. */
const SOUNDING_LOAD = 0.55;
const GUARDIAN = { stamina: 42, seconds: 6, haste: 1.25, chains: 0.35 };
/** Seconds before a round's first move, in which to read what it asks. */
const LEAD_IN = 3;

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

function beginAct(world: World, midnight: MidnightState, fight: Fight, act: Act): void {
  const round = ROUNDS[midnight.round - 1];
  const stage = midnight.owesSounding ? 'sounding' : 'hooked';
  fight.handling = LEVIATHAN;
  // Each act lets one mistake pass.
  fight.forgiving = true;
  fight.tireless = act !== round.act;
  setPattern(world, fight, fight.tireless ? SOUNDING : round, round);
  fight.power.load = fight.tireless ? SOUNDING_LOAD : round.load;
  fight.beatLength = Math.max(fight.beatLength, LEAD_IN);
  if (act === 'down' || act === 'up') fight.stamina *= SPENT;
  if (stage !== midnight.stage) {
    enterStage(world, midnight, stage);
    if (stage === 'sounding') callGuardians(world, midnight);
  }
  midnight.bout = createBout(act, round.seconds);
  world.events.push({ kind: 'bout', news: 'begun', side: 0 });
}

/** The round that she has reached, or the sounding that leads to it. */
function actDue({ round, owesSounding }: MidnightState): Act {
  if (!owesSounding) return ROUNDS[round - 1].act;
  return round === ROUNDS.length ? 'up' : 'down';
}

/** From a strike at the surface. */
export function resume(world: World, midnight: MidnightState, fight: Fight): void {
  const act = actDue(midnight);
  beginAct(world, midnight, fight, act === 'dark' || act === 'up' ? 'plunge' : act);
}

export function beginSounding(world: World, midnight: MidnightState, fight: Fight): void {
  midnight.round++;
  midnight.owesSounding = true;
  beginAct(world, midnight, fight, actDue(midnight));
}

/** Ends a ride whose time is up. After a sounding it fights on with only the strength that it got back. */
export function advanceActs(world: World, midnight: MidnightState, fight: Fight): void {
  const { bout } = midnight;
  if (!bout || !fight.tireless) return;
  if (bout.act === 'plunge') {
    if (bout.time >= PLUNGE_SECONDS) beginAct(world, midnight, fight, actDue(midnight));
  } else if (bout.time >= STAGE_SECONDS.sounding) {
    const { stamina } = fight;
    midnight.owesSounding = false;
    beginAct(world, midnight, fight, actDue(midnight));
    fight.stamina = stamina;
  }
}

export function beginGuardianFight(world: World, fight: Fight): void {
  const { moves, tempo } = fight.fish.species;
  const pattern: Pattern = { moves, tempo: tempo * GUARDIAN.haste, style: 'steady', chains: GUARDIAN.chains };
  fight.forgiving = false;
  setPattern(world, fight, pattern, GUARDIAN);
}
