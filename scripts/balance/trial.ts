// Single fights, from the bite to the landing or the loss, through the game's own step.
import { type RodId, type RodLevel, RODS } from '@/catalogue/rods';
import { SPECIES } from '@/catalogue/species';
import { tierOf } from '@/catalogue/tiers';
import { placeAngler } from '@/game/angler/placement';
import { STEP } from '@/game/clock';
import { createWorld } from '@/game/createWorld';
import type { Catch, LossCause } from '@/game/fight/types';
import { drawSpecimen, isChoice } from '@/game/fish/specimen';
import { bellyOf, station } from '@/game/fish/stations';
import { createFish } from '@/game/fish/stock';
import type { Fish, Specimen } from '@/game/fish/types';
import { midnightOf } from '@/game/leviathan/Midnight';
import { TAP_RANGE } from '@/game/line/cast';
import { createDescent } from '@/game/line/descent';
import { alongOf, placeOnPlane, planeThrough } from '@/game/line/plane';
import { catchOf, fightOf, phaseOf } from '@/game/line/state';
import type { Outing } from '@/game/night/outing';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { step } from '@/game/step';
import type { Input, Kit, PlainCommand, World } from '@/game/world';
import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import { type Bot, screenOf } from './bots';
import { reactionOf } from './hands';

/** A bot that has not finished by now has not landed the fish. */
const LONGEST_FIGHT = 420;
/** Catches enough for curses to be awake. */
export const SEASONED = 10;
const EVERY_SPECIES = new Set(SPECIES.map(({ id }) => id));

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
  assist?: boolean;
  /** She has caught every species. Otherwise she has none. */
  knowsAll?: boolean;
  /** The shadow comes to this fight if it may. */
  hungry?: boolean;
  /** Without a specimen, the water's own are drawn until one fits. */
  specimen?: (random: Random) => Specimen;
  fits?: (fish: Specimen) => boolean;
}

interface Effort {
  seconds: number;
  /** The share of the fish's stamina that was spent. */
  tired: number;
  /** The most that one run took it farther from the angler, in level metres. */
  longestRun: number;
}

interface FightResult extends Effort {
  fish: Fish;
  landed: Catch | null;
  loss: LossCause | null;
  towed: number;
  wasPursued: boolean;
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

/** Lets a bot fight the hooked fish. */
export function fightOut(
  world: World,
  { press }: Controls,
  { begin, delay, anchor, way }: Player,
  random: Random,
): Effort {
  const fight = fightOf(world);
  if (!fight) return { seconds: 0, tired: 0, longestRun: 0 };
  const decide = begin(random);
  let [seconds, longestRun, ranFrom] = [0, 0, 0];
  if (anchor && world.angler.stance === 'aboard') press(true, 'context');
  for (; fightOf(world) && seconds < LONGEST_FIGHT; seconds += STEP) {
    const midnight = midnightOf(world);
    const cuts = way === 'guardians' && midnight?.stage === 'sounding' && midnight.time > delay;
    const { down, side } = decide(screenOf(fight, seconds, midnight?.bout));
    press(down, cuts ? 'cut' : null, side);
    const away = distance(world.angler, fight.fish);
    if (fight.beat === 'move' && fight.move === 'run') longestRun = Math.max(longestRun, away - ranFrom);
    else ranFrom = away;
  }
  return { seconds, tired: 1 - fight.stamina / fight.fullStamina, longestRun };
}

/** Puts the angler a tap from one of the water's lies, on any side of it. */
export function standAtLie(world: World, index: number, random: Random): void {
  const lie = world.water.lies[index % world.water.lies.length];
  const heading = random.between(0, TAU);
  placeAngler(world, { ...pointFrom(lie, heading, -TAP_RANGE, { x: 0, z: 0 }), heading });
  placeAngler(world, { ...world.angler, heading: bearing(world.angler, lie) });
}

export const isOrdinary = (fish: Specimen): boolean => !isChoice(fish);

function drawFitting(world: World, kit: Kit, fits: (fish: Specimen) => boolean = () => true): Specimen {
  for (;;) {
    const fish = drawSpecimen(world, kit);
    if (fits(fish)) return fish;
  }
}

/** One fish, drawn as the water draws them, biting at its own place in the plane of a tap at a lie. The rest play no part in a fight, and are left out for speed. */
function fightOne(
  { tier, rod, outing, assist, knowsAll, hungry, specimen, fits, ...player }: Setup,
  seed: number,
): FightResult {
  const rods = rod ? [rod] : rodsFor(tier);
  const kit: Kit = {
    rod: rods[seed % rods.length],
    caughtSpecies: knowsAll ? EVERY_SPECIES : new Set(),
    catches: SEASONED,
    altars: new Set(),
    assist,
  };
  const world = createWorld(tier, seed, kit);
  Object.assign(world.outing, outing);
  if (hungry) world.night.hunger = 1;
  const [controls, random] = [controlsOf(world, kit), new Random(~seed)];
  standAtLie(world, seed, random);
  controls.press(false);
  const { angler, lure, water } = world;
  const fish = createFish(world, specimen ? specimen(world.random) : drawFitting(world, kit, fits));
  station(world, fish, lure, []);
  world.plane = planeThrough(angler, lure, water);
  placeOnPlane(world.plane, alongOf(world.plane, fish), 0, water, fish);
  fish.depth = Math.min(fish.depth, Math.max(bedDepthAt(water, fish.x, fish.z) - bellyOf(fish), 0));
  world.shoal.splice(0, Infinity, fish);
  world.line = { state: 'biting', time: 0, descent: createDescent(), suitor: fish };

  const start = { ...world.skiff };
  strike(world, controls, player, random);
  const effort = fightOut(world, controls, player, random);
  return {
    fish,
    ...effort,
    landed: catchOf(world),
    loss: world.lastLoss,
    towed: distance(start, world.skiff),
    wasPursued: world.night.shadow !== null,
  };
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
