import { speciesOf } from '@/catalogue/species';
import type { Point } from '@/waters/types';
import { touchCarving } from './altars/carvings';
import { climbDown } from './altars/climb';
import { doContext } from './angler/context';
import { follow, followToAltar, seek } from './angler/following';
import { hasHandsFull } from './angler/types';
import { cutLine } from './fight/fight';
import { keep, release } from './fight/landing';
import { ringBell } from './leviathan/bell';
import { TAP_RANGE } from './line/cast';
import { phaseOf, stow } from './line/state';
import { distance } from './space/body';
import { isInCutscene, type Command, type Kit, type World } from './world';

const ARRIVAL = 0.4;
/** A click this near the middle of a lie means that lie. */
const LIE_PICK = 4;

/** The angler stops a tap's cast short of a clicked lie, facing it. */
function goTo(world: World, place: Point): void {
  if (world.line.state === 'lost') stow(world);
  climbDown(world);
  if (phaseOf(world) !== 'idle' || hasHandsFull(world.angler) || isInCutscene(world)) return;
  const lie = world.water.lies.find((each) => distance(each, place) < LIE_PICK);
  const { x, z } = lie ?? place;
  world.angler.pursuit = null;
  world.angler.goal = { x, z, within: lie ? TAP_RANGE : ARRIVAL };
}

export function applyCommand(world: World, command: Command, kit: Kit): void {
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
    case 'seek':
      return seek(world, kit, speciesOf(command.species));
    case 'cut':
      return cutLine(world, kit);
    case 'bell':
      return ringBell(world, kit);
    case 'touch':
      return touchCarving(world, kit, command.species);
    case 'letGo':
      // A pause lifts the button without firing the cast that it was aiming.
      if (world.line.state === 'aiming') stow(world);
  }
}
