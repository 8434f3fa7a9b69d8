// What low sanity brings, and when. Of it all, only the shadow can change the game.
import { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { STEP } from '../clock';
import type { Side } from '../fight/types';
import { fightOf, phaseOf } from '../line/state';
import type { Kit, World } from '../world';
import { dreadOf, isDreadful } from './outing';
import { conjurePhantoms, stepPhantoms } from './phantoms';
import { rouseShadow, stepShadow } from './shadow';
import type { Knocking, Night } from './types';

/** Seconds between them at the deepest dread, and until the first. As dread begins, they come at `slowest` of that rate. */
const WAITS = { shape: [14, 24], knock: [20, 36], first: { shape: 2, knock: 4 }, slowest: 0.4 } as const;
export const SHAPE_SECONDS = 9;
/** Scene metres. A shape waits for a lure this deep, so that it is seen. */
const SHAPE_DEPTH = 1.5;
/** Seconds between blows, and for which the last is felt. */
const KNOCK = { every: 0.7, rings: 2.5 };
const SIDES: Side[] = [-1, 1];

export function createNight(seed: number): Night {
  const random = new Random(Math.imul(seed, 0x9e3779b1) + 1);
  return {
    random,
    phantoms: [],
    conjured: 0,
    shadow: null,
    hunger: random.next(),
    shape: null,
    knocking: null,
    untilShape: WAITS.first.shape,
    untilKnock: WAITS.first.knock,
  };
}

function knock({ night, events }: World, knocking: Knocking): void {
  knocking.time += STEP;
  if (knocking.time >= KNOCK.rings) night.knocking = null;
  if (knocking.blowsLeft === 0 || knocking.time < KNOCK.every) return;
  knocking.time = 0;
  knocking.blowsLeft--;
  events.push({ kind: 'omen', omen: 'knock' });
}

/** Each waits for a moment when it can be seen. A knock never begins with a lure down, when it could pass for a bite. */
function stir(world: World, kit: Kit): void {
  const { night, outing, angler, line, lure, events } = world;
  const { random } = night;
  const dread = dreadOf(outing);
  const waited = lerp(WAITS.slowest, 1, dread) * STEP;
  night.untilShape -= waited;
  night.untilKnock -= waited;
  if (night.untilShape <= 0 && line.state === 'sinking' && lure.depth > SHAPE_DEPTH && !night.shadow) {
    night.untilShape = random.between(...WAITS.shape);
    night.shape = { time: 0, heading: random.pick(SIDES), height: random.between(-1, 1) };
    events.push({ kind: 'omen', omen: 'shape' });
  }
  if (night.untilKnock <= 0 && phaseOf(world) === 'idle' && angler.stance === 'aboard' && !angler.climb) {
    night.untilKnock = random.between(...WAITS.knock);
    night.knocking = { time: KNOCK.every, blowsLeft: dread > 0.5 ? 3 : 2, side: random.pick(SIDES) };
  }
  if (events.some(({ kind }) => kind === 'splash')) conjurePhantoms(world, kit);
}

/** Comes last in a step, so that it knows the step's events. What has begun plays out, whatever becomes of her sanity. */
export function stepNight(world: World, kit: Kit): void {
  const { night, outing, encounter, events } = world;
  const fight = fightOf(world);
  if (night.shadow) stepShadow(world, kit, night.shadow);
  if (fight && events.some(({ kind }) => kind === 'hooked')) rouseShadow(world, kit, fight);
  if (isDreadful(outing) && !encounter) stir(world, kit);
  stepPhantoms(world);
  if (night.knocking) knock(world, night.knocking);
  if (night.shape && (night.shape.time += STEP) >= SHAPE_SECONDS) night.shape = null;
}
