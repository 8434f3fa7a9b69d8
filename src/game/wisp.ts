import type { Point } from '@/waters/types';
import { distance } from './body';
import { TAP_RANGE } from './cast';
import { reelIn } from './loss';
import { beginMantle, canMantle } from './mantle';
import { findWaypoint, isClearTo } from './route';
import { backAway, isFacing } from './travel';
import { STEP, type Fish, type Kit, type Pursuit, type World } from './world';

/** Metres that each counts as nearer than it is: more than the water is wide, so that rank comes before distance. */
const PREFERENCE = { summoned: 3000, uncaught: 2000, staying: 500 };
/** She has arrived when she is this close to a tap's cast from it. */
const RANGE_SLACK = 0.6;
const BESIDE_SKIFF = 2;
const REPLAN_SECONDS = 0.3;
/** If she has no room to back off, she casts from where she is. */
const LONGEST_BACKING = 2;

/** The uncaught fish worth going to, a summoned one first; with none about, the nearest fish. While she follows, the one she is after. */
export function wispTarget({ angler, shoal }: World, kit: Kit): Fish | null {
  if (angler.pursuit) return angler.pursuit.fish;
  let best: Fish | null = null;
  let least = Infinity;
  for (const fish of shoal) {
    const uncaught = kit.caughtSpecies.has(fish.species.id)
      ? 0
      : PREFERENCE[fish.summoned ? 'summoned' : 'uncaught'];
    const cost = distance(angler, fish) - uncaught - (fish.stay > 0 ? PREFERENCE.staying : 0);
    if (cost >= least) continue;
    least = cost;
    best = fish;
  }
  return best;
}

export function follow(world: World, kit: Kit): void {
  const { angler, phase } = world;
  if (phase === 'bite' || phase === 'fighting') return;
  reelIn(world, 'idle');
  angler.pursuit = null;
  const fish = wispTarget(world, kit);
  if (!fish) return;
  angler.pursuit = { fish, arrived: false, boarding: false, replanIn: 0, backed: 0 };
  angler.goal = { x: fish.x, z: fish.z, within: TAP_RANGE };
}

function headFor(world: World, place: Point, within: number): void {
  const goal = (world.angler.goal ??= { x: 0, z: 0, within });
  const isDirect = isClearTo(world, place, within);
  goal.x = place.x;
  goal.z = place.z;
  goal.within = isDirect ? within : 0;
  if (!isDirect) findWaypoint(world, place, within, goal);
}

/** Takes her to a tap's cast from the fish that she is following, by the skiff if she cannot wade there. */
export function pursue(world: World): void {
  const { angler, skiff } = world;
  const { pursuit } = angler;
  if (!pursuit || pursuit.arrived || angler.stance === 'mantling') return;
  const { fish } = pursuit;
  const isWading = angler.stance === 'wading';
  if (isWading && pursuit.boarding && canMantle(world)) return beginMantle(world);
  if (distance(angler, fish) <= TAP_RANGE + RANGE_SLACK) return takeAim(world, pursuit);

  pursuit.replanIn -= STEP;
  if (pursuit.replanIn > 0) return;
  pursuit.replanIn = REPLAN_SECONDS;
  pursuit.boarding ||= isWading && (!isClearTo(world, fish, TAP_RANGE) || isBehindSkiff(world));
  if (isWading && pursuit.boarding) headFor(world, skiff, BESIDE_SKIFF);
  else headFor(world, fish, TAP_RANGE);
}

/** Walking up against her own skiff has cost her the goal. */
const isBehindSkiff = ({ angler }: World): boolean => angler.speed > 1 && !angler.goal;

function takeAim(world: World, pursuit: Pursuit): void {
  const { angler } = world;
  const { fish } = pursuit;
  const goal = (angler.goal ??= { x: 0, z: 0, within: 0 });
  goal.x = fish.x;
  goal.z = fish.z;
  goal.within = Infinity;
  if (angler.speed > 0 || !isFacing(angler, fish)) return;
  if (distance(angler, fish) < TAP_RANGE - RANGE_SLACK && pursuit.backed < LONGEST_BACKING) {
    pursuit.backed += STEP;
    return backAway(world);
  }
  pursuit.arrived = true;
  angler.goal = null;
  world.events.push({ kind: 'arrived' });
}
