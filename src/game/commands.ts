import type { Point } from '@/waters/types';
import { distance } from './body';
import { TAP_RANGE } from './cast';
import { doContext } from './context';
import { keep, release } from './landing';
import { reelIn } from './loss';
import { follow } from './wisp';
import type { Command, Kit, World } from './world';

const ARRIVAL = 0.4;
/** A click this near a fish means that fish. */
const FISH_PICK = 1.2;

/** She stops a tap's cast short of a clicked fish, facing it. */
function goTo(world: World, place: Point): void {
  if (world.phase === 'lost') reelIn(world, 'idle');
  if (world.phase !== 'idle' || world.angler.stance === 'mantling') return;
  const fish = world.shoal.find((each) => distance(each, place) < FISH_PICK);
  const { x, z } = fish ?? place;
  world.angler.pursuit = null;
  world.angler.goal = { x, z, within: fish ? TAP_RANGE : ARRIVAL };
}

export function obey(world: World, command: Command, kit: Kit): void {
  switch (command.kind) {
    case 'context':
      return doContext(world);
    case 'keep':
      return keep(world);
    case 'release':
      return release(world);
    case 'goTo':
      return goTo(world, command);
    case 'follow':
      return follow(world, kit);
    case 'letGo':
      // A pause lifts the button without firing the cast that it was aiming.
      world.lure.windUp = null;
  }
}
