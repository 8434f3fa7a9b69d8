// Single fights, from the bite to the landing or the loss, through the game's own step.
import { type RodId, type RodLevel, RODS } from '@/catalogue/rods';
import { tierOf } from '@/catalogue/tiers';
import { STEP } from '@/game/clock';
import { createWorld } from '@/game/createWorld';
import type { Catch } from '@/game/fight/types';
import { drawSpecimen } from '@/game/fish/specimen';
import { station } from '@/game/fish/stations';
import { createFish } from '@/game/fish/stock';
import type { Fish, Specimen } from '@/game/fish/types';
import { midnightOf } from '@/game/leviathan/Midnight';
import { createDescent } from '@/game/line/descent';
import { catchOf, fightOf, phaseOf } from '@/game/line/state';
import type { Outing } from '@/game/night/outing';
import { distance } from '@/game/space/body';
import { step } from '@/game/step';
import type { Input, Kit, PlainCommand, World } from '@/game/world';
import { Random } from '@/maths/random';
import { type Bot, reactionOf, screenOf } from './bots';

/** A bot that has not finished by now has not landed the fish. */
const LONGEST_FIGHT = 420;
const SEASONED = 10;

export interface BotRod extends RodLevel {
  id: RodId;
}

/** When the Leviathan sounds, a player holds on, or cuts free and faces its guardians. */
export type Way = 'endure' | 'guardians';

export interface Player extends Bot {
  anchor?: boolean;
  way?: Way;
}

export interface Controls {
  press: (button: boolean, kind?: PlainCommand | null, side?: number) => void;
  wait: (seconds: number, done?: () => boolean) => void;
}

interface Setup extends Player {
  tier: number;
  /** Without one, the rods that open the water take turns. */
  rod?: BotRod;
  outing?: Partial<Outing>;
  specimen?: (random: Random) => Specimen;
}

interface Effort {
  seconds: number;
  tired: number;
}

interface FightResult extends Effort {
  fish: Fish;
  landed: Catch | null;
  towed: number;
}

export interface Trial {
  fights: FightResult[];
  rate: number;
  clean: number;
  /** Of each fight that was won. */
  seconds: number[];
  points: number;
}

/** The first level of a rod that opens a water. From tier 5 there are three such rods. */
export function rodsFor(tier: number): BotRod[] {
  const opens = ({ reachM }: RodLevel): boolean => reachM >= tierOf(tier).reachM;
  const able = RODS.filter(({ levels }) => levels.some(opens));
  return (able.length > 3 ? able.slice(0, 1) : able).map(({ id, levels }) => ({
    id,
    ...levels.filter(opens)[0],
  }));
}

/** Her hands on one world. */
export function controlsOf(world: World, kit: Kit): Controls {
  const input: Input = { steer: { x: 0, z: 0 }, side: 0, button: false, command: null };
  const press: Controls['press'] = (button, kind, side = 0) => {
    input.side = side;
    input.button = button;
    input.command = kind ? { kind } : null;
    step(world, input, kit);
  };
  const wait: Controls['wait'] = (seconds, done = () => false) => {
    for (const until = world.time + seconds; world.time < until && !done();) press(false);
  };
  return { press, wait };
}

/** A tap, and the wait for a bite. */
export function castOnce(world: World, { press, wait }: Controls): void {
  press(true);
  press(false);
  wait(Infinity, () => phaseOf(world) !== 'casting');
}

/** Strikes a bite, a moment late. */
export function strike(world: World, { press, wait }: Controls, { delay }: Player, random: Random): void {
  wait(reactionOf(delay, random));
  if (phaseOf(world) === 'bite') press(true);
}

/** Lets a bot fight the hooked fish. Returns the seconds that it took, and the share of the fish's stamina spent. */
export function fightOut(
  world: World,
  { press }: Controls,
  { begin, delay, anchor, way }: Player,
  random: Random,
): Effort {
  const fight = fightOf(world);
  if (!fight) return { seconds: 0, tired: 0 };
  const decide = begin(random);
  let seconds = 0;
  if (anchor && world.angler.stance === 'aboard') press(true, 'context');
  for (; fightOf(world) && seconds < LONGEST_FIGHT; seconds += STEP) {
    const midnight = midnightOf(world);
    const cuts = way === 'guardians' && midnight?.stage === 'sounding' && midnight.time > delay;
    press(decide(screenOf(fight)), cuts ? 'cut' : null);
  }
  return { seconds, tired: 1 - fight.stamina / fight.fullStamina };
}

/** One fish, drawn as the water draws them, biting at its own depth where a tap falls. The rest play no part in a fight, and are left out for speed. */
function fightOne({ tier, rod, outing, specimen, ...player }: Setup, seed: number): FightResult {
  const rods = rod ? [rod] : rodsFor(tier);
  const kit: Kit = {
    rod: rods[seed % rods.length],
    caughtSpecies: new Set(),
    catches: SEASONED,
    altars: new Set(),
  };
  const world = createWorld(tier, seed, kit);
  Object.assign(world.outing, outing);
  const fish = createFish(world, specimen ? specimen(world.random) : drawSpecimen(world, kit));
  station(world, fish, world.lure, []);
  Object.assign(fish, { x: world.lure.x, z: world.lure.z });
  world.shoal.splice(0, Infinity, fish);
  world.line = { state: 'biting', time: 0, descent: createDescent(), suitor: fish };

  const start = { ...world.skiff };
  const [controls, random] = [controlsOf(world, kit), new Random(~seed)];
  strike(world, controls, player, random);
  const { seconds, tired } = fightOut(world, controls, player, random);
  return { fish, seconds, tired, landed: catchOf(world), towed: distance(start, world.skiff) };
}

export const sumOf = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.round(share * (values.length - 1))];

/** `count` fights on consecutive seeds. */
export function trial(setup: Setup, count: number, firstSeed = 0): Trial {
  const fights = Array.from({ length: count }, (_, index) => fightOne(setup, firstSeed + index));
  const wins = fights.flatMap(({ landed, seconds }) => (landed ? { landed, seconds } : []));
  return {
    fights,
    rate: wins.length / count,
    clean: wins.filter(({ landed }) => landed.clean).length / count,
    seconds: wins.map(({ seconds }) => seconds),
    points: sumOf(wins.map(({ landed }) => landed.points)),
  };
}
