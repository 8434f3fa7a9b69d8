import type { Appetite } from '@/catalogue/types';
import { clamp } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Point } from '@/waters/types';
import { STEP } from '../clock';
import type { Kit, World } from '../world';
import { placeOnPlane } from './plane';
import { reachOf } from './reach';
import type { Descent } from './types';

/** Scene metres a second. It sinks faster through water with no fish in it, and winds home fast with none behind. */
const SPEED = { sink: 1.5, emptyWater: 4.5, wind: 1, home: 12, swim: 2 };
/** The share of its pace that the lure keeps as a fish follows it, and as that fish closes in. */
const CHECKED = { sink: 0.5, wind: 0.75, closing: 0.15 };
/** A press shorter than `tap` is a twitch, after which the lure hangs. */
const SECONDS = { tap: 0.3, hang: 0.8, beforeHome: 1.5, beforeSettling: 1.2 };
/** A twitch lifts the lure at this many metres a second at first. */
const JERK = 0.8;
/** Metres from the splash that the lure can be swum. */
export const SWIM_RANGE = 8;
/** Metres. It hangs this far over the bed, and cannot be swum into less water than `shallowest`, or up more than `step` at once. */
const CLEARANCE = { overBed: 0.14, shallowest: 0.3, step: 0.035 };

/** What is being done with the button and the direction. */
export interface Hands {
  down: boolean;
  side: number;
}

const current: Point = { x: 0, z: 0 };
const next: Point = { x: 0, z: 0 };

export const createDescent = (): Descent => ({
  along: 0,
  action: 'drop',
  floor: null,
  winding: false,
  swimming: false,
  held: 0,
  hang: 0,
  unworked: 0,
  wound: 0,
  lain: 0,
  attention: null,
  refusal: null,
  turnedAway: [],
  wanted: null,
});

function readButton({ events }: World, descent: Descent, down: boolean, toggles: boolean): void {
  const wasLong = descent.held >= SECONDS.tap;
  if (down && descent.held === 0) {
    descent.hang = SECONDS.hang;
    events.push({ kind: 'twitch' });
  }
  descent.held = down ? descent.held + STEP : 0;
  const isLong = descent.held >= SECONDS.tap;
  if (!toggles) descent.winding = isLong;
  else if (isLong && !wasLong) descent.winding = !descent.winding;
  descent.hang = isLong ? 0 : Math.max(descent.hang - STEP, 0);
  descent.unworked = down || descent.winding ? 0 : descent.unworked + STEP;
}

/** The direction and the current move it sideways. It is dragged up a slope, and stopped by a wall. */
function swim(world: World, descent: Descent, side: number): void {
  const { lure, plane, water } = world;
  water.currentAt(lure.x, lure.z, current);
  const flow = current.x * Math.sin(plane.right) - current.z * Math.cos(plane.right);
  const speed = side * SPEED.swim + (descent.floor === 'bed' ? 0 : flow);
  const along = clamp(descent.along + speed * STEP, -SWIM_RANGE, SWIM_RANGE);
  placeOnPlane(plane, along, 0, water, next);
  const bed = bedDepthAt(water, next.x, next.z);
  if (bed < Math.max(CLEARANCE.shallowest, lure.depth + CLEARANCE.overBed - CLEARANCE.step)) return;
  descent.along = along;
  lure.x = next.x;
  lure.z = next.z;
}

function sinkingSpeed({ lure, water }: World, { attention }: Descent): number {
  if (attention) {
    const { picky, species, range } = attention.fish;
    // The line is feathered for a fish that wants it falling, so that the fall ends inside that fish's range.
    const room = picky && species.appetite === 'drop' ? Math.max(range[1] - lure.depth, 0) / 2 : Infinity;
    return Math.min(SPEED.sink * CHECKED.sink, room);
  }
  const inBand = water.column.bands.some(([top, foot]) => lure.depth >= top && lure.depth <= foot);
  // The splash is slow everywhere, so that the camera can go under with it.
  return inBand || lure.depth < 1 ? SPEED.sink : SPEED.emptyWater;
}

/** What the lure does for a step, and how fast that takes it down. */
function motionOf(world: World, descent: Descent, side: number): [action: Appetite, speed: number] {
  const { attention, winding, hang, wound, floor, unworked } = descent;
  if (winding && attention) return ['chase', -SPEED.wind * CHECKED.wind];
  if (winding) return ['chase', wound > SECONDS.beforeHome ? -SPEED.home : -SPEED.wind];
  if (hang > 0) return ['twitch', -JERK * (hang / SECONDS.hang) ** 4];
  if (floor) return [side === 0 ? 'still' : 'chase', SPEED.sink];
  // The angler checks the line for a fish that wants it still, since the bed may be out of its range.
  const wantsStill =
    attention?.fish.species.appetite === 'still' && world.lure.depth > attention.fish.range[0];
  if (wantsStill && unworked > SECONDS.beforeSettling) return ['still', 0];
  return ['drop', sinkingSpeed(world, descent)];
}

/** The scene depth at which the bed would stop the lure where it is now. */
export const restingDepthOf = ({ lure, water }: World): number =>
  Math.max(bedDepthAt(water, lure.x, lure.z) - CLEARANCE.overBed, 0);

export const isWoundHome = ({ lure }: World, { wound }: Descent): boolean =>
  wound > SECONDS.beforeHome && lure.depth === 0;

/** Moves the lure for one step. Released it sinks, a tap twitches it, a hold winds it up, and the direction swims it. */
export function workLure(world: World, kit: Kit, descent: Descent, { down, side }: Hands): void {
  const { lure, water, encounter } = world;
  readButton(world, descent, down, Boolean(kit.toggles && !kit.assist));
  const from = descent.along;
  swim(world, descent, side);
  descent.swimming = side * (descent.along - from) > (SPEED.swim / 2) * STEP && !descent.floor;

  const [action, speed] = motionOf(world, descent, side);
  const isClosing = descent.attention?.stage === 'close' || descent.attention?.stage === 'nip';
  const bed = restingDepthOf(world);
  const reach = encounter?.floatsLure ? 0 : reachOf(water, kit.rod);
  const deepest = Math.min(bed, reach);
  lure.depth = clamp(lure.depth + speed * (isClosing ? CHECKED.closing : 1) * STEP, 0, deepest);
  descent.action = action;
  descent.floor = lure.depth < deepest ? null : bed <= reach ? 'bed' : 'reach';
  descent.wound = descent.winding && !descent.attention ? descent.wound + STEP : 0;
  descent.lain = descent.floor && action === 'still' ? descent.lain + Number(!descent.attention) * STEP : 0;
}
