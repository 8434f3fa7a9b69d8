// A whole game, from an empty save to every species, by the real rules and the save's own operations.
import { riddleOf } from '@/catalogue/altars';
import { type Rod, RODS } from '@/catalogue/rods';
import { SPECIES_PER_TIER, SPECIES_TOTAL, TIERS } from '@/catalogue/tiers';
import { canWake } from '@/game/altars/carvings';
import { applyCommand } from '@/game/commands';
import { createWorld } from '@/game/createWorld';
import { earnsCleanMark } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import { bestOf } from '@/game/fish/choice';
import type { Fish } from '@/game/fish/types';
import { catchOf, descentOf } from '@/game/line/state';
import { deepestOpenTier, levelOf, quoteUpgrade, statsOf } from '@/game/rods/tackle';
import type { Kit, World } from '@/game/world';
import { Random } from '@/maths/random';
import { caughtInTier, caughtOverall } from '@/save/collection';
import { kitOf } from '@/save/kit';
import { buyLevel, chooseTier, equipRod, recordCatch, wakeAltar } from '@/save/operations';
import { currentTier, equippedRod, NEW_PROGRESS, type Progress } from '@/save/schema';
import { angler } from './bots';
import { temptOnce } from './casts';
import { battle, ringBell } from './midnight';
import type { Shopper } from './shoppers';
import { stalker, waiter } from './tempters';
import { controlsOf, fightOut } from './trial';

/** What a person spends outside the rules: looking at each catch, on each visit to the rods or the map, and over a verse. */
export const SECONDS = { admiring: 3, menu: 15, verse: 45 };
const LONGEST_JOURNEY = 60;
const LONGEST_CAST = 40;
const GIVE_UP_SECONDS = 12 * 3600;
const FIRST_NIGHT = Date.parse('2026-12-25T20:00:00Z');

export interface Game {
  progress: Progress;
  random: Random;
  seconds: number;
  /** By tier: the second at which it opened. */
  opened: Record<number, number>;
  /** How many fish had been caught by then. */
  firstUpgrade?: number;
  savingFor?: Rod;
  world?: World;
}

interface Attempt {
  fish: Catch | null;
  /** The most seconds from a tap to a bite, on casts with nothing new to go for. */
  waited?: number;
}

export interface Campaign extends Pick<Game, 'progress' | 'opened' | 'firstUpgrade'> {
  species: number;
  hours: number;
  catches: { tier: number; first: boolean; waited?: number; at: number }[];
}

/** Buys for as long as she can afford what she is saving for, and fishes with her strongest rod. */
function shop(game: Game, shopper: Shopper): void {
  for (;;) {
    const { rods, points } = game.progress;
    const kindOf = ({ id }: Rod): string => quoteUpgrade(rods, points, id).kind;
    const forSale = RODS.filter((rod) => ['short', 'affordable'].includes(kindOf(rod)));
    game.savingFor ??= shopper(game.progress, forSale, game.random);
    if (!game.savingFor || kindOf(game.savingFor) !== 'affordable') return;
    const { id } = game.savingFor;
    const inHand = equippedRod(game.progress);
    const bought = buyLevel(id, levelOf(rods, id) + 1)(game.progress);
    const isStronger = statsOf(bought.rods, id).strengthKg > statsOf(bought.rods, inHand).strengthKg;
    game.progress = equipRod(isStronger ? id : inHand)(bought);
    game.savingFor = undefined;
    game.seconds += SECONDS.menu;
    game.firstUpgrade ??= game.progress.tank.length;
    game.opened[deepestOpenTier(bought.rods)] ??= game.seconds;
  }
}

/** She finishes each water before the next, and earns in the deepest. */
function travel(game: Game): World {
  const deepest = deepestOpenTier(game.progress.rods);
  const unfinished = TIERS.find(({ number }) => caughtInTier(game.progress, number) < SPECIES_PER_TIER);
  return enter(game, Math.min(unfinished?.number ?? deepest, deepest));
}

export function enter(game: Game, water: number): World {
  game.progress = chooseTier(water)(game.progress);
  const tier = currentTier(game.progress);
  if (game.world?.water.tier === tier) return game.world;
  if (game.world) game.seconds += SECONDS.menu;
  game.world = createWorld(tier, game.random.next() * 2 ** 31, kitOf(game.progress));
  return game.world;
}

/** Follows the Wisp to this water's altar, climbs, touches the carvings in the verse's order, and comes down. */
function visitAltar(game: Game, world: World): void {
  const { tier } = world.water;
  const kit = kitOf(game.progress);
  const { press, wait } = controlsOf(world, kit);
  const began = world.time;
  press(false, 'followToAltar');
  wait(LONGEST_JOURNEY, () => world.angler.pursuit?.arrived === true);
  press(false, 'context');
  wait(LONGEST_JOURNEY, () => world.angler.climb?.stage === 'atop');
  if (world.angler.climb?.stage !== 'atop')
    throw new Error(`She could not get to the altar of tier ${tier}.`);
  for (const species of riddleOf(tier).carvings) applyCommand(world, { kind: 'touch', species }, kit);
  if (world.angler.climb.touch?.outcome === 'woken') game.progress = wakeAltar(tier)(game.progress);
  press(false, 'context');
  wait(LONGEST_JOURNEY, () => !world.angler.climb);
  game.seconds += world.time - began + SECONDS.verse;
}

/** She holds on through each sounding, and casts again after a loss. */
function catchLeviathan(game: Game, world: World): Attempt {
  const { random } = game;
  const controls = controlsOf(world, kitOf(game.progress));
  const began = world.time;
  controls.press(false, 'keep');
  ringBell(world, controls);
  while (!battle(world, controls, angler(), random).won && world.time < GIVE_UP_SECONDS);
  game.seconds += world.time - began;
  return { fish: catchOf(world) };
}

/** Follows the Wisp, casts and fights until a fish is landed. She goes for what she wants, or else takes what comes. */
export function catchOne(game: Game, world: World, wants: (kit: Kit, fish: Fish) => boolean): Attempt {
  const { random } = game;
  const kit = kitOf(game.progress);
  const controls = controlsOf(world, kit);
  const began = world.time;
  let waited: number | undefined;
  if (catchOf(world)) controls.wait(SECONDS.admiring);
  do {
    controls.press(false, 'follow');
    controls.wait(LONGEST_JOURNEY, () => world.events.some(({ kind }) => kind === 'arrived'));
    const best = bestOf(world, kit, world.shoal);
    const wanted = best && wants(kit, best) ? best : null;
    const setOut = world.time;
    const { bite } = temptOnce(world, controls, wanted ? stalker : waiter(), {
      wanted,
      seconds: LONGEST_CAST,
      random,
    });
    if (!wanted) waited = Math.max(waited ?? 0, Math.min(bite, world.time - setOut));
    if (descentOf(world)) controls.press(false, 'context');
    fightOut(world, controls, angler(), random);
  } while (!catchOf(world) && world.time < GIVE_UP_SECONDS);
  game.seconds += world.time - began;
  return { fish: catchOf(world), waited };
}

export function keepCatch(game: Game, fish: Catch): void {
  const { species, lengthCm, weightKg, cursed, points } = fish;
  const caughtAt = new Date(FIRST_NIGHT + game.seconds * 1000).toISOString();
  const kept = { species: species.id, lengthCm, weightKg, cursed, caughtAt };
  game.progress = recordCatch(kept, points, earnsCleanMark(fish))(game.progress);
}

/** On the way to 128, she does not go out of her way for a mark. */
const isNewSpecies = ({ caughtSpecies }: Kit, { species }: Fish): boolean => !caughtSpecies.has(species.id);

export function playCampaign(shopper: Shopper, seed: number, longestSeconds = GIVE_UP_SECONDS): Campaign {
  const game: Game = { progress: NEW_PROGRESS, random: new Random(seed), seconds: 0, opened: {} };
  const catches: Campaign['catches'] = [];
  while (caughtOverall(game.progress) < SPECIES_TOTAL && game.seconds < longestSeconds) {
    const world = travel(game);
    const isLast = caughtOverall(game.progress) === SPECIES_TOTAL - 1;
    const { fish, waited } = isLast ? catchLeviathan(game, world) : catchOne(game, world, isNewSpecies);
    if (!fish) break;
    const { species, first } = fish;
    keepCatch(game, fish);
    catches.push({ tier: species.tier, first, waited, at: game.seconds });
    if (canWake(species.tier, kitOf(game.progress))) visitAltar(game, world);
    shop(game, shopper);
  }
  const { progress, seconds, firstUpgrade, opened } = game;
  return { species: caughtOverall(progress), hours: seconds / 3600, catches, firstUpgrade, opened, progress };
}
