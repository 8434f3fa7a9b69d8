import type { Point } from '@/waters/types';
import { ringBell } from './bell';
import { distance } from './body';
import { TAP_RANGE } from './cast';
import { climbDown } from './climb';
import { doContext } from './context';
import { cutLine } from './fight';
import { keep, release } from './landing';
import { reelIn } from './loss';
import { isAwestruck } from './midnight';
import { follow, followToAltar } from './wisp';
import { hasHandsFull, type Command, type Kit, type World } from './world';

const ARRIVAL = 0.4;
/** A click this near a fish means that fish. */
const FISH_PICK = 1.2;

/** She stops a tap's cast short of a clicked fish, facing it. */
function goTo(world: World, place: Point): void {
  if (world.phase === 'lost') reelIn(world, 'idle');
  climbDown(world);
  if (world.phase !== 'idle' || hasHandsFull(world.angler) || isAwestruck(world)) return;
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
    case 'followToAltar':
      return followToAltar(world);
    case 'cut':
      return cutLine(world, kit);
    case 'bell':
      return ringBell(world, kit);
    case 'letGo':
      // A pause lifts the button without firing the cast that it was aiming.
      world.lure.windUp = null;
  }
}
