import type { Point } from '@/waters/types';
import { canWake } from '../altars/carvings';
import { ALTAR_REACH, climbDown, isAtAltar } from '../altars/climb';
import { STEP } from '../clock';
import type { Fish } from '../fish/types';
import { TAP_RANGE } from '../line/cast';
import { hasFishOn, stow } from '../line/state';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import { beginMantle, canMantle } from './mantle';
import { findWaypoint, isClearTo } from './route';
import { backAway, isFacing } from './travel';
import { hasHandsFull, type Pursuit } from './types';

/** Metres that each counts as nearer than it is: more than the water is wide, so that rank comes before distance. */
const PREFERENCE = { summoned: 3000, uncaught: 2000, staying: 500 };
/** She has arrived when she is this close to a tap's cast from it. */
const RANGE_SLACK = 0.6;
const BESIDE_SKIFF = 2;
const REPLAN_SECONDS = 0.3;
/** If she has no room to back off, she casts from where she is. */
const LONGEST_BACKING = 2;

/** The uncaught fish worth going to, a summoned one first; with none about, the nearest fish. */
export function wispTarget({ angler, shoal }: World, kit: Kit): Fish | null {
  let best: Fish | null = null;
  let least = Infinity;
  for (const fish of shoal) {
    const uncaught = kit.caughtSpecies.has(fish.species.id)
      ? 0
      : PREFERENCE[fish.summoned ? 'summoned' : 'uncaught'];
    const cost = distance(fish, angler) - uncaught - (fish.stay > 0 ? PREFERENCE.staying : 0);
    if (cost >= least) continue;
    least = cost;
    best = fish;
  }
  return best;
}

/** With nothing new in the water, an altar that she could wake comes before any fish. */
export function leadsToAltar(world: World, kit: Kit): boolean {
  const fish = wispTarget(world, kit);
  return canWake(world.water.tier, kit) && (!fish || kit.caughtSpecies.has(fish.species.id));
}

const canSetOut = (world: World): boolean => !hasFishOn(world) && !world.encounter;

function setOut(world: World, fish: Fish | null): void {
  stow(world);
  climbDown(world);
  world.angler.pursuit = { fish, arrived: false, travelled: 0, boarding: false, replanIn: 0, backed: 0 };
  world.angler.goal = fish && { x: fish.x, z: fish.z, within: TAP_RANGE };
}

export function followToAltar(world: World): void {
  if (canSetOut(world) && world.water.altar && !world.angler.climb) setOut(world, null);
}

export function follow(world: World, kit: Kit): void {
  if (!canSetOut(world)) return;
  if (leadsToAltar(world, kit)) return followToAltar(world);
  const fish = wispTarget(world, kit);
  if (fish) setOut(world, fish);
}

function headFor(world: World, place: Point, within: number): void {
  const goal = (world.angler.goal ??= { x: 0, z: 0, within });
  const isDirect = isClearTo(world, place, within);
  goal.x = place.x;
  goal.z = place.z;
  goal.within = isDirect ? within : 0;
  if (!isDirect) findWaypoint(world, place, within, goal);
}

/** Takes the angler to the altar, or to a tap's cast from the fish that she is following, by the skiff if she cannot wade there. */
export function followWisp(world: World): void {
  const { angler, skiff, water } = world;
  const { pursuit } = angler;
  if (!pursuit || pursuit.arrived || hasHandsFull(angler)) return;
  pursuit.travelled += STEP;
  const { fish } = pursuit;
  const isWading = angler.stance === 'wading';
  if (isWading && pursuit.boarding && canMantle(world)) return beginMantle(world);
  if (fish && distance(angler, fish) <= TAP_RANGE + RANGE_SLACK) return takeAim(world, pursuit, fish);
  if (!fish && isAtAltar(world)) return arrive(world, pursuit);

  pursuit.replanIn -= STEP;
  if (pursuit.replanIn > 0) return;
  pursuit.replanIn = REPLAN_SECONDS;
  if (!fish) return water.altar && headFor(world, water.altar, water.altar.radius + ALTAR_REACH / 2);
  pursuit.boarding ||= isWading && (!isClearTo(world, fish, TAP_RANGE) || isBehindSkiff(world));
  if (isWading && pursuit.boarding) headFor(world, skiff, BESIDE_SKIFF);
  else headFor(world, fish, TAP_RANGE);
}

/** Walking up against her own skiff has cost her the goal. */
const isBehindSkiff = ({ angler }: World): boolean => angler.speed > 1 && !angler.goal;

function arrive({ angler, events }: World, pursuit: Pursuit): void {
  pursuit.arrived = true;
  angler.goal = null;
  events.push({ kind: 'arrived' });
}

function takeAim(world: World, pursuit: Pursuit, fish: Fish): void {
  const { angler } = world;
  const goal = (angler.goal ??= { x: 0, z: 0, within: 0 });
  goal.x = fish.x;
  goal.z = fish.z;
  goal.within = Infinity;
  if (angler.speed > 0 || !isFacing(angler, fish)) return;
  if (distance(angler, fish) < TAP_RANGE - RANGE_SLACK && pursuit.backed < LONGEST_BACKING) {
    pursuit.backed += STEP;
    return backAway(world);
  }
  arrive(world, pursuit);
}
