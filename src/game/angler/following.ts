import type { Species } from '@/catalogue/types';
import type { Lie, Point } from '@/waters/types';
import { canWake } from '../altars/carvings';
import { ALTAR_REACH, climbDown, isAtAltar } from '../altars/climb';
import { STEP } from '../clock';
import { bestOf } from '../fish/choice';
import type { Fish } from '../fish/types';
import { midnightOf } from '../leviathan/Midnight';
import { enterStage } from '../leviathan/stages';
import { TAP_RANGE } from '../line/cast';
import { hasFishOn, stow } from '../line/state';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import { beginMantle, canMantle } from './mantle';
import { findWaypoint, isClearTo } from './route';
import { backAway, isFacing } from './travel';
import { hasHandsFull, type Pursuit } from './types';

/** She has arrived when a tap would fall this many metres short of its middle, or beyond it. */
const SLACK = { short: 2, beyond: 1 };
const BESIDE_SKIFF = 2;
const REPLAN_SECONDS = 0.3;
/** If she has no room to back off, she casts from where she is. */
const LONGEST_BACKING = 2;

/** The lie worth going to, and the fish that makes it so: a new species, a mark, or with neither about, the nearest. */
export function wispTarget(world: World, kit: Kit): { lie: Lie; fish: Fish } | null {
  const lies = world.holdings.filter(({ lie }) => lie);
  const fish = bestOf(
    world,
    kit,
    lies.flatMap((holding) => holding.fish),
  );
  const lie = fish && lies.find((holding) => holding.fish.includes(fish))?.lie;
  return lie ? { lie, fish } : null;
}

/** With nothing new in the water, an altar that she could wake comes before any lie. */
export function leadsToAltar(world: World, kit: Kit): boolean {
  if (!canWake(world.water.tier, kit)) return false;
  const target = wispTarget(world, kit);
  return !target || kit.caughtSpecies.has(target.fish.species.id);
}

const canSetOut = (world: World): boolean => !hasFishOn(world) && !world.encounter;

function setOut(world: World, lie: Lie | null): void {
  stow(world);
  climbDown(world);
  world.angler.pursuit = { lie, arrived: false, boarding: false, replanIn: 0, backed: 0 };
  world.angler.goal = null;
}

export function followToAltar(world: World): void {
  if (canSetOut(world) && world.water.altar && !world.angler.climb) setOut(world, null);
}

export function follow(world: World, kit: Kit): void {
  if (!canSetOut(world)) return;
  if (leadsToAltar(world, kit)) return followToAltar(world);
  const target = wispTarget(world, kit);
  if (target) setOut(world, target.lie);
}

/**
 * Sets out for a home of this species: the one that holds the best of its kind, or with none about, the nearest.
 * It ends a midnight.
 */
export function seek(world: World, kit: Kit, species: Species): void {
  const homes = world.holdings
    .flatMap(({ lie, fish }) => (lie && species.lies.includes(lie.id) ? [{ lie, fish }] : []))
    .sort((one, other) => distance(world.angler, one.lie) - distance(world.angler, other.lie));
  if (hasFishOn(world) || homes.length === 0) return;
  const midnight = midnightOf(world);
  if (midnight && midnight.stage !== 'leaving') enterStage(world, midnight, 'leaving');
  world.quarry = species;
  const kind = homes.flatMap(({ fish }) => fish.filter((each) => each.species === species));
  const best = bestOf(world, kit, kind);
  setOut(world, (homes.find(({ fish }) => best && fish.includes(best)) ?? homes[0]).lie);
}

function headFor(world: World, place: Point, within: number): void {
  const goal = (world.angler.goal ??= { x: 0, z: 0, within });
  const isDirect = isClearTo(world, place, within);
  goal.x = place.x;
  goal.z = place.z;
  goal.within = isDirect ? within : 0;
  if (!isDirect) findWaypoint(world, place, within, goal);
}

/** Takes the angler to the altar, or to a tap's cast from the lie that she is bound for, by the skiff if she cannot wade there. */
export function followWisp(world: World): void {
  const { angler, skiff, water } = world;
  const { pursuit } = angler;
  if (!pursuit || pursuit.arrived || hasHandsFull(angler)) return;
  const { lie } = pursuit;
  const isWading = angler.stance === 'wading';
  if (isWading && pursuit.boarding && canMantle(world)) return beginMantle(world);
  if (lie && distance(angler, lie) <= TAP_RANGE + SLACK.short) return takeAim(world, pursuit, lie);
  if (!lie && isAtAltar(world)) return arrive(world, pursuit);

  pursuit.replanIn -= STEP;
  if (pursuit.replanIn > 0) return;
  pursuit.replanIn = REPLAN_SECONDS;
  if (!lie) return water.altar && headFor(world, water.altar, water.altar.radius + ALTAR_REACH / 2);
  pursuit.boarding ||= isWading && (!isClearTo(world, lie, TAP_RANGE) || isBehindSkiff(world));
  if (isWading && pursuit.boarding) headFor(world, skiff, BESIDE_SKIFF);
  else headFor(world, lie, TAP_RANGE);
}

/** Walking up against her own skiff has cost her the goal. */
const isBehindSkiff = ({ angler }: World): boolean => angler.speed > 1 && !angler.goal;

function arrive({ angler, events }: World, pursuit: Pursuit): void {
  pursuit.arrived = true;
  angler.goal = null;
  events.push({ kind: 'arrived' });
}

function takeAim(world: World, pursuit: Pursuit, lie: Lie): void {
  const { angler } = world;
  const goal = (angler.goal ??= { x: 0, z: 0, within: 0 });
  goal.x = lie.x;
  goal.z = lie.z;
  goal.within = Infinity;
  if (angler.speed > 0 || !isFacing(angler, lie)) return;
  if (distance(angler, lie) < TAP_RANGE - SLACK.beyond && pursuit.backed < LONGEST_BACKING) {
    pursuit.backed += STEP;
    return backAway(world);
  }
  arrive(world, pursuit);
}
