import { TIERS } from '@/catalogue/tiers';
import { distance } from './body';
import { reelIn } from './loss';
import { FULL } from './meters';
import { beginRest } from './moves';
import { drawGuardian } from './specimen';
import { summon } from './stock';
import {
  STEP,
  type Fight,
  type Fish,
  type Midnight,
  type MidnightStage,
  type Pattern,
  type World,
} from './world';

/** Seconds, for the stages that end by themselves. */
export const STAGE_SECONDS = { shadow: 6, rising: 6, sounding: 45, leaving: 5 } as const;
export const GUARDIANS = 3;

/** It drags her, then breaches and comes at her, and at last does everything, one move on another. */
export const ROUNDS: readonly (Pattern & { stamina: number })[] = [
  { stamina: 100, moves: ['run', 'run', 'dive'], tempo: 0.8, style: 'steady', chains: 0 },
  { stamina: 110, moves: ['jump', 'jump', 'charge'], tempo: 1, style: 'steady', chains: 0.25 },
  { stamina: 120, moves: ['run', 'jump', 'dive', 'charge'], tempo: 1.2, style: 'steady', chains: 0.6 },
];
const SOUNDING: Pattern = {
  moves: ['dive', 'dive', 'run', 'charge'],
  tempo: 0.75,
  style: 'steady',
  chains: 0.1,
};
const GUARDIAN = { stamina: 42, haste: 1.25, chains: 0.35 };

export function enterStage({ events }: World, midnight: Midnight, stage: MidnightStage): void {
  midnight.stage = stage;
  midnight.time = 0;
  if (stage !== 'guardians') for (const guardian of midnight.guardians.splice(0)) guardian.stay = 0;
  events.push({ kind: 'midnight', stage });
}

const SPECTACLES: readonly MidnightStage[] = ['shadow', 'rising', 'landed', 'leaving'];

/** While it comes and goes she only watches. */
export const isAwestruck = ({ midnight }: World): boolean =>
  midnight !== null && SPECTACLES.includes(midnight.stage);

/** The one fish that will take a cast at midnight. */
export function quarryOf({ midnight, lure }: World): Fish | null {
  if (midnight?.stage !== 'guardians') return midnight && midnight.leviathan;
  return midnight.guardians.reduce((one, other) =>
    distance(other, lure) < distance(one, lure) ? other : one,
  );
}

/** Each round starts afresh: a hook that was tearing holds again. */
function setPattern(world: World, fight: Fight, pattern: Pattern, stamina: number): void {
  fight.tier = TIERS.length;
  fight.pattern = pattern;
  fight.undealt.length = 0;
  fight.stamina = fight.fullStamina = stamina;
  fight.hookHold = FULL;
  fight.cover = 0;
  fight.spared = null;
  beginRest(world, fight);
}

function beginRound(world: World, midnight: Midnight, fight: Fight): void {
  const round = ROUNDS[midnight.round - 1];
  setPattern(world, fight, round, round.stamina);
  enterStage(world, midnight, 'hooked');
}

/** Gives a fight that has just begun the terms of the Leviathan, or of a guardian. */
export function joinBattle(world: World, midnight: Midnight, fight: Fight): void {
  if (fight.fish === midnight.leviathan) return beginRound(world, midnight, fight);
  const { moves, tempo } = fight.fish.species;
  setPattern(
    world,
    fight,
    { moves, tempo: tempo * GUARDIAN.haste, style: 'steady', chains: GUARDIAN.chains },
    GUARDIAN.stamina,
  );
}

/** Spent, with a round still to come, the Leviathan sounds and is not landed. Says whether it did. */
export function sounds(world: World, fight: Fight): boolean {
  const { midnight } = world;
  if (fight.fish !== midnight?.leviathan || midnight.round === ROUNDS.length) return false;
  setPattern(world, fight, SOUNDING, ROUNDS[midnight.round++].stamina);
  enterStage(world, midnight, 'sounding');
  for (let called = 0; called < GUARDIANS; called++)
    midnight.guardians.push(summon(world, drawGuardian(world)));
  return true;
}

/** The Knife, used while it sounds, keeps the rounds that she has won. */
export function faceGuardians(world: World, midnight: Midnight): void {
  reelIn(world, 'idle');
  enterStage(world, midnight, 'guardians');
}

export function noteLanding(world: World, midnight: Midnight, fish: Fish): void {
  if (fish === midnight.leviathan) return enterStage(world, midnight, 'landed');
  midnight.guardians.splice(midnight.guardians.indexOf(fish), 1);
  if (midnight.guardians.length === 0) enterStage(world, midnight, 'waiting');
}

export function stepMidnight(world: World): void {
  const { midnight, fight } = world;
  if (!midnight) return;
  const { stage } = midnight;
  const time = (midnight.time += STEP);
  if (stage === 'shadow' && time >= STAGE_SECONDS.shadow) enterStage(world, midnight, 'rising');
  if (stage === 'rising' && time >= STAGE_SECONDS.rising) enterStage(world, midnight, 'waiting');
  if (stage === 'sounding' && fight && time >= STAGE_SECONDS.sounding) beginRound(world, midnight, fight);
  if (stage === 'landed' && world.phase !== 'landed') enterStage(world, midnight, 'leaving');
  if (stage === 'leaving' && time >= STAGE_SECONDS.leaving) world.midnight = null;
  if ((stage === 'hooked' || stage === 'sounding') && !fight) {
    midnight.round = 1;
    enterStage(world, midnight, 'waiting');
  }
}
