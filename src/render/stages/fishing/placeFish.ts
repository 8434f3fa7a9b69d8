import { Euler, Vector3 } from 'three';
import { bellyOf } from '@/game/fish/stations';
import type { Fish } from '@/game/fish/types';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { FishBody } from '@/render/actors/fish/types';
import { bedDepthAt } from '@/waters/column';
import type { Water } from '@/waters/types';
import { isHooked } from './fish/acts';
import type { Actor } from './fish/Actor';
import { heightOf } from './hookedFish';

/** Along the body from its mouth: the share of the way to its tail, and the share of its full depth that it has there. */
const SECTIONS = [
  [0.4, 1],
  [0.7, 0.8],
  [1, 0.55],
] as const;
const STEEPEST = 1.2;
/** A free fish hovers off a bank that is steeper. The picture may cut the bank away, and would leave it standing on its nose. */
const STEEPEST_AT_EASE = 0.5;
/** A fish of the bed settles on it from this many metres above its lowest place. */
const SETTLES_FROM = 0.3;
/** Radians by which a flat fish that is swimming tips its back to the eye. Level, it would be only a line. */
const BANK = 0.55;
/** The share of a pitch or a roll that a seahorse makes. */
const UPRIGHT = 0.15;
/** Metres. A giant darts no farther than a fish of this length. */
const LONGEST_SURGE = 1.2;

const attitude = new Euler(0, 0, 0, 'YXZ');
const mouth = new Vector3();
const offset = new Vector3();

/** The bed's height so many metres ahead of the mouth and to its right. */
function bedAt(water: Water, heading: number, ahead: number, aside = 0): number {
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  return -bedDepthAt(water, mouth.x + ahead * sin + aside * cos, mouth.z - ahead * cos + aside * sin);
}

/** The nearest to `pitch` at which a body that hangs from its mouth is under `surface` and, above all, off the bed. */
function pitchWithin(
  { shape, length }: FishBody,
  water: Water,
  heading: number,
  pitch: number,
  surface: number,
): number {
  const reach = (shape.mouth.ahead + shape.aft) * length;
  const level = Math.cos(clamp(pitch, -STEEPEST, STEEPEST));
  const tailRoom = surface - mouth.y - (0.5 * shape.above - shape.mouth.up) * length;
  let rise = Math.max(Math.sin(pitch), Math.min(-tailRoom / reach, 0));
  for (const [along, depth] of SECTIONS) {
    const belly = ((depth * shape.below + shape.mouth.up) * length) / level;
    const room = mouth.y - belly - bedAt(water, heading, -along * reach * level);
    rise = Math.min(rise, room / (along * reach));
  }
  return Math.asin(clamp(rise, -Math.sin(STEEPEST), Math.sin(STEEPEST)));
}

/** Poses a body, whose `length` is set, as its actor stands. Both pictures use it, so a fish is alike in them. */
export function placeFish(body: FishBody, fish: Fish, actor: Actor, { world, time, right }: LakeView): void {
  const { water } = world;
  const { shape, length } = body;
  const { act, heading } = actor;
  const surge = act.surge * Math.min(length, LONGEST_SURGE);
  mouth.copy(actor.mouth).add(offset.set(surge * Math.sin(heading), 0, -surge * Math.cos(heading)));
  const depth = -mouth.y;
  const surface = heightOf(water, mouth, 0, time);
  const bed = bedAt(water, heading, 0);
  const reach = (shape.mouth.ahead + shape.aft) * length;
  const slope = clamp(Math.atan2(bed - bedAt(water, heading, -reach), reach), -STEEPEST, STEEPEST);
  const lying = bed + ((shape.below + shape.mouth.up) * length) / Math.cos(slope);
  const covered = surface - (shape.above - shape.mouth.up) * length;
  const isOfBed = fish.species.habit === 'bottom' || shape.bearing === 'flat';
  const settled = isOfBed ? smoothstep(SETTLES_FROM, 0.02, -depth - bed - bellyOf(fish)) : 0;
  const resting = settled * (1 - act.held);
  mouth.y = heightOf(water, mouth, depth, time);
  mouth.y = lerp(lerp(Math.max(Math.min(mouth.y, covered), lying), lying, settled), mouth.y, act.held);

  // A fish that sounds from near the surface throws its tail into the air.
  const isAirborne = actor.role === 'leap' || actor.role === 'dive' || (isHooked(actor.role) && depth < 0);
  const ceiling = isAirborne ? Infinity : surface;
  const wanted = lerp(actor.pitch + act.pitch, Math.min(slope, STEEPEST_AT_EASE), resting);
  let pitch = pitchWithin(body, water, heading, wanted, ceiling);
  if (pitch < -STEEPEST_AT_EASE && actor.role === 'swim') {
    const levelled = bedAt(water, heading, -reach * Math.cos(STEEPEST_AT_EASE)) + lying - bed;
    const hover = Math.min(levelled - reach * Math.sin(STEEPEST_AT_EASE), covered) - mouth.y;
    mouth.y += (1 - act.held) * Math.max(hover, 0);
    pitch = pitchWithin(body, water, heading, lerp(-STEEPEST_AT_EASE, wanted, act.held), ceiling);
  }
  let roll = act.roll;
  if (shape.bearing === 'flat') {
    const [left, starboard] = [-0.4, 0.4].map((side) => bedAt(water, heading, -reach / 2, side * length));
    const room = smoothstep(0, 0.5 * length, mouth.y - lying);
    roll = lerp(Math.atan2(starboard - left, 0.8 * length), roll - BANK * Math.cos(heading - right), room);
  } else if (shape.bearing === 'upright') {
    pitch = UPRIGHT * wanted;
    roll *= UPRIGHT;
  }

  body.effort = act.effort * (1 - 0.85 * resting * smoothstep(0.3, 0.1, fish.speed));
  body.bend = clamp(actor.curve + act.bend, -1, 1);
  body.gape = act.gape;
  body.flare = act.flare;
  body.quaternion.setFromEuler(attitude.set(pitch, -heading - act.yaw, roll));
  // The shader bends it about its middle, which would swing its mouth off the line.
  const arc = body.bend * shape.arc;
  const { ahead, up } = shape.mouth;
  offset.set(ahead * arc * (0.5 - arc ** 2 / 24), up, -ahead * (1 - arc ** 2 / 6));
  body.position.copy(mouth).addScaledVector(offset.applyQuaternion(body.quaternion), -length);

  const { drawn } = actor;
  offset.set(0, 0, shape.aft * length).applyQuaternion(body.quaternion);
  drawn.snout.subVectors(body.position, offset);
  drawn.tail.addVectors(body.position, offset);
  drawn.round = Math.max(shape.above, shape.below) * length;
}
