import { approach, lerp, turnToward } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import { STEP } from '../clock';
import { bellyOf, returnToStation } from '../fish/stations';
import { roam } from '../fish/swimming';
import type { Fish } from '../fish/types';
import { alongOf, placeOnPlane } from '../line/plane';
import { reachOf } from '../line/reach';
import { descentOf } from '../line/state';
import { apart } from '../line/tempting';
import { advance, bearing, distance, settle } from '../space/body';
import type { Kit, World } from '../world';
import { dreadOf } from './outing';
import type { Phantom } from './types';

/** To a cast, as dread begins and at its worst. */
export const PHANTOMS = { first: 1, most: 4 };
/** Scene metres: the shallowest that one waits, the most water between one and the next, and the farthest aside. */
const LAID = { from: 2.6, every: 3.4, aside: 2.4 };
/** Metres from the lure at which it comes for it, and at which it comes apart. It swims at `speed` metres a second. */
const LURED = { sight: 3.4, touch: 0.6, speed: 1.7, turn: 6 };
/** The views know a fish by its id, and no real one's gets so high. */
const FIRST_ID = 1e9;
export const PHANTOM_SECONDS = { fading: 0.8, body: 0.45, remains: 2.6 };

/** Each copies a fish of the shoal, and a large one for choice. The first lies in the lure's way. */
export function conjurePhantoms(world: World, kit: Kit): void {
  const { night, outing, shoal, plane, water } = world;
  const { random } = night;
  const count = Math.round(lerp(PHANTOMS.first, PHANTOMS.most, dreadOf(outing)));
  night.phantoms = [];
  for (let each = 0; each < count && shoal.length > 0; each++) {
    const model = random.pickWeighted(shoal, ({ lengthCm }) => Math.min(lengthCm, 150) ** 2);
    const along = random.pick([-1, 1]) * random.between(0.8, each === 0 ? 1.4 : LAID.aside);
    const spot = placeOnPlane(plane, along, 0, water, { x: 0, z: 0 });
    const floor = Math.min(bedDepthAt(water, spot.x, spot.z) - bellyOf(model), reachOf(water, kit.rod));
    if (floor < LAID.from) continue;
    const depth = LAID.from + (each + random.next() / 2) * Math.min((floor - LAID.from) / count, LAID.every);
    const fish: Fish = {
      ...model,
      id: FIRST_ID + night.conjured++,
      heading: plane.right + (along > 0 ? Math.PI : 0),
      was: { ...model.was },
      station: { ...spot, depth },
      range: [0, floor],
      wary: 0,
    };
    returnToStation(fish);
    night.phantoms.push({ fish, undone: null });
  }
}

/** It comes to the lure as a real fish would, though none has to make way for it. */
function comeForLure({ lure, plane }: World, fish: Fish): void {
  const metres = LURED.speed * STEP;
  const facing = plane.right + (alongOf(plane, fish) > alongOf(plane, lure) ? Math.PI : 0);
  const share = metres / apart(fish, lure);
  fish.heading = turnToward(fish.heading, facing, LURED.turn * STEP);
  fish.speed = LURED.speed;
  fish.depth = lerp(fish.depth, lure.depth, share);
  advance(fish, bearing(fish, lure), distance(fish, lure) * share);
}

function haunt(world: World, phantom: Phantom): void {
  const { fish } = phantom;
  settle(fish);
  fish.wasDepth = fish.depth;
  if (phantom.undone !== null) {
    phantom.undone += STEP;
    fish.presence = approach(fish.presence, 0, STEP / PHANTOM_SECONDS.body);
    return;
  }
  const isLureOut = descentOf(world) !== null;
  const metres = isLureOut && fish.presence === 1 ? apart(fish, world.lure) : Infinity;
  fish.presence = approach(fish.presence, Number(isLureOut), STEP / PHANTOM_SECONDS.fading);
  if (metres > LURED.sight) return roam(world, fish, true);
  if (metres > LURED.touch) return comeForLure(world, fish);
  phantom.undone = 0;
  world.events.push({ kind: 'omen', omen: 'phantom' });
}

const lasts = ({ fish, undone }: Phantom): boolean =>
  undone === null ? fish.presence > 0 : undone < PHANTOM_SECONDS.remains;

export function stepPhantoms(world: World): void {
  const { night } = world;
  for (const phantom of night.phantoms) haunt(world, phantom);
  if (!night.phantoms.every(lasts)) night.phantoms = night.phantoms.filter(lasts);
}
