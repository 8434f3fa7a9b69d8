// The Leviathan, from the Bell to the landing or the loss, by either way.
import { ALTAR_TIERS } from '@/catalogue/altars';
import type { RodStats } from '@/catalogue/rods';
import { LEVIATHAN_ID } from '@/catalogue/species';
import { createWorld } from '@/game/createWorld';
import { CATCH_GUARD_SECONDS } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import { depthAt } from '@/game/leviathan/depths';
import { midnightOf } from '@/game/leviathan/Midnight';
import { catchOf } from '@/game/line/state';
import type { Kit, World } from '@/game/world';
import { Random } from '@/maths/random';
import { castOnce, type Controls, controlsOf, type Player, fightOut, strike, type Way } from './trial';

export const WAYS: readonly Way[] = ['endure', 'guardians'];
/** A bot that is still at it after this long has lost. */
const LONGEST_BATTLE = 600;
/** She has the Leviathan on her mind, and gives a guardian only a glance. */
const GLANCE_SECONDS = CATCH_GUARD_SECONDS;

interface Battle {
  won: boolean;
  seconds: number;
  catches: Catch[];
  /** True metres. */
  deepestM: number;
}

/** Boards the skiff if she must, rings, and watches it rise. */
export function ringBell(world: World, { press, wait }: Controls): void {
  if (world.angler.stance === 'wading') press(false, 'context');
  wait(Infinity, () => world.angler.stance !== 'mantling');
  press(false, 'bell');
  const midnight = midnightOf(world);
  if (!midnight) throw new Error('The Bell did not ring.');
  wait(Infinity, () => midnight.stage === 'waiting');
}

/** One attempt, timed from the first cast. Losing the Leviathan ends it. `catches` are its guardians, and then the Leviathan if she won. */
export function battle(world: World, controls: Controls, player: Player, random: Random): Battle {
  const midnight = midnightOf(world);
  const began = world.time;
  if (!midnight) throw new Error('The Bell has not been rung.');
  const catches: Catch[] = [];
  let deepestM = 0;
  const press: Controls['press'] = (...hands) => {
    controls.press(...hands);
    deepestM = Math.max(deepestM, depthAt(midnight.bout?.passing ?? 0));
  };
  let isLost = false;
  while (!isLost && midnight.stage !== 'landed' && world.time - began < LONGEST_BATTLE) {
    if (catchOf(world)) controls.wait(GLANCE_SECONDS);
    castOnce(world, controls);
    strike(world, controls, player, random);
    const isItself = midnight.bout !== null;
    fightOut(world, { ...controls, press }, player, random);
    isLost = isItself && world.line.state === 'lost';
    if (world.line.state === 'landed') catches.push(world.line.fish);
  }
  return { won: catchOf(world)?.species.id === LEVIATHAN_ID, seconds: world.time - began, catches, deepestM };
}

export function battleOnce(
  { tier, rod, ...player }: Player & { tier: number; rod: RodStats },
  seed: number,
): Battle {
  const kit: Kit = { rod, caughtSpecies: new Set(), catches: 0, altars: new Set(ALTAR_TIERS) };
  const world = createWorld(tier, seed, kit);
  const controls = controlsOf(world, kit);
  ringBell(world, controls);
  return battle(world, controls, player, new Random(~seed));
}
