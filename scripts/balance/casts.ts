// Single casts, from the tap to the strike or the loss, through the game's own step.
import { createWorld } from '@/game/createWorld';
import type { Fish } from '@/game/fish/types';
import { descentOf, fightOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import type { Kit, World } from '@/game/world';
import { Random } from '@/maths/random';
import { controlsOf, type Controls, rodsFor, SEASONED, standAtLie } from './trial';
import { sightOf, type Tempter } from './tempters';

const LONGEST_PAUSE = 5;

export interface CastResult {
  /** Seconds from the tap to the first bite, and to the hook. Infinity if there was none. */
  bite: number;
  hook: number;
  hooked: Fish | null;
  wanted: Fish | null;
}

/** Taps, and lets a bot work the lure until a fish is hooked, the cast ends, or `seconds` are up. */
export function temptOnce(
  world: World,
  { press, wait }: Controls,
  tempter: Tempter,
  { wanted, seconds, random }: { wanted: Fish | null; seconds: number; random: Random },
): CastResult {
  // A fish at the surface takes whatever lands on it, so with another in mind she lets it pass.
  const isInWay = (fish: Fish): boolean =>
    fish !== wanted && fish.depth < 1 && distance(fish, world.lure) < 1.6;
  if (wanted) wait(LONGEST_PAUSE, () => !world.shoal.some(isInWay));
  const began = world.time;
  const think = tempter(random);
  let bite = Infinity;
  press(true);
  press(false);
  while (world.line.state === 'flying') press(false);
  for (let descent = descentOf(world); descent && world.time - began < seconds; descent = descentOf(world)) {
    if (world.line.state === 'biting') bite = Math.min(bite, world.time - began);
    const { down, side } = think(sightOf(world, descent, wanted));
    press(down, null, side);
  }
  const hooked = fightOf(world)?.fish ?? null;
  return { bite, hook: hooked ? world.time - began : Infinity, hooked, wanted };
}

export interface CastSetup {
  tier: number;
  tempter: Tempter;
  /** Which fish of the lie the bot may be after. It takes one at random, and a lie with none is passed over. */
  wants?: (fish: Fish) => boolean;
  /** The opening cast of a new game, with nothing moved. Otherwise she is a tap from a lie, on any side of it. */
  opening?: boolean;
  seconds: number;
}

function castAtLie({ tier, tempter, wants, opening, seconds }: CastSetup, seed: number): CastResult | null {
  const rods = rodsFor(tier);
  const kit: Kit = {
    rod: rods[seed % rods.length],
    caughtSpecies: new Set(),
    catches: opening ? 0 : SEASONED,
    altars: new Set(),
  };
  const world = createWorld(tier, seed, kit);
  const random = new Random(~seed);
  const controls = controlsOf(world, kit);
  if (!opening) standAtLie(world, seed, random);
  controls.wait(random.between(1, 3));
  const candidates = wants ? world.shoal.filter(wants) : [];
  if (wants && candidates.length === 0) return null;
  return temptOnce(world, controls, tempter, {
    wanted: wants ? random.pick(candidates) : null,
    seconds,
    random,
  });
}

/** `count` casts on consecutive seeds, at each of a water's lies in turn. */
export function casts(setup: CastSetup, count: number): CastResult[] {
  const results: CastResult[] = [];
  for (let seed = 0; results.length < count; seed++) {
    const result = castAtLie(setup, seed);
    if (result) results.push(result);
  }
  return results;
}
