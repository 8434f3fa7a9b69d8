import type { Random } from '@/maths/random';
import { approach, clamp, damp, lerp, smoothstep, turnToward, wrapAngle } from '@/maths/scalar';
import type { Point, Pose } from '@/waters/types';
import { STEP } from '../clock';
import { bearing, createBody, distance, type Body } from '../space/body';
import { placeOn, type Track } from './tracks';

export interface Deer extends Body {
  stag: boolean;
  stand: Pose;
  tracks: Track[];
  /** Which track it is on, and how many metres from its stand. */
  track: number;
  along: number;
  /** Seconds before it follows the herd's change of mood. */
  hesitation: number;
  /** At its stand it drinks and looks about by turns. */
  thirsty: boolean;
  turnEndsIn: number;
  /** From 0, with its head high, to 1, with its muzzle in the water. */
  stoop: number;
  /** Radians that its head is turned to the right. */
  gaze: number;
  /** Counts its strides. */
  strides: number;
}

/** Metres a second, metres a second each second, radians a second, and metres. */
export const WALK = { speed: 0.95, gain: 2, turn: 2, stride: 1 };
export const BOUND = { speed: 5.2, gain: 11, turn: 5.5, stride: 3.1 };
type Gait = typeof WALK;

/** Seconds. */
const TURNS = { drinking: [6, 13], looking: [2, 4.5] } as const;
const NECK = { lowering: 1.7, lifting: 6, turning: 4, widestGaze: 1.5 };
/** Metres. It keeps this far behind another that is within `abreast` of its own line, and lets one at its `flank` go first. */
const ROOM = { ahead: 1.9, abreast: 0.5, flank: 0.75 };
/** Metres that the hooves travel as it turns through a radian. */
const WHEELING = 0.4;
/** It is lost to sight over the last metres of a track. */
const INTO_COVER = 1.6;

export const createDeer = (stand: Pose, tracks: Track[], stag: boolean, random: Random): Deer =>
  createBody(stand, {
    stag,
    stand,
    tracks,
    track: 0,
    along: 0,
    hesitation: 0,
    thirsty: !stag,
    turnEndsIn: random.between(TURNS.looking[1], TURNS.drinking[1]),
    stoop: stag ? 0 : 1,
    gaze: 0,
    strides: 0,
  });

const fromCover = ({ tracks, track, along }: Deer): number => tracks[track].length - along;

/** 1 in the open, and 0 in a thicket. */
export const presenceOf = (deer: Deer): number => smoothstep(0, INTO_COVER, fromCover(deer));

/** 0 at a walk, and 1 in full flight. */
export const hasteOf = ({ speed }: Deer): number => smoothstep(WALK.speed, 0.7 * BOUND.speed, speed);

export const strideOf = (deer: Deer): number => lerp(WALK.stride, BOUND.stride, hasteOf(deer));

/** Only one of any two gives way to the other, so that they never both wait. */
function isBlocked(deer: Deer, herd: readonly Deer[], outward: boolean): boolean {
  for (const other of herd) {
    const leads = outward ? fromCover(other) < fromCover(deer) : other.along < deer.along;
    if (!leads || other.speed === 0 || distance(deer, other) > ROOM.ahead) continue;
    if (distance(deer, other) < ROOM.flank) return true;
    const off = bearing(deer, other) - deer.heading;
    if (Math.cos(off) > 0 && Math.abs(Math.sin(off)) * distance(deer, other) < ROOM.abreast) return true;
  }
  return false;
}

/** Turns first, and then goes: out along its track to the thicket, or back to its stand. */
function travel(deer: Deer, herd: readonly Deer[], gait: Gait, outward: boolean): void {
  const track = deer.tracks[deer.track];
  const course = placeOn(track, deer.along, deer) + (outward ? 0 : Math.PI);
  const left = outward ? fromCover(deer) : deer.along;
  const facing = Math.max(Math.cos(course - deer.heading), 0) ** 2;
  const wanted = left === 0 || isBlocked(deer, herd, outward) ? 0 : gait.speed * facing;
  deer.heading = turnToward(deer.heading, course, gait.turn * STEP);
  deer.speed = facing === 0 ? 0 : approach(deer.speed, wanted, gait.gain * STEP);
  deer.along = clamp(deer.along + (outward ? 1 : -1) * deer.speed * STEP, 0, track.length);
  placeOn(track, deer.along, deer);
  const wheeled = Math.abs(wrapAngle(deer.heading - deer.was.heading)) * WHEELING;
  deer.strides += Math.max(deer.speed * STEP, wheeled) / strideOf(deer);
}

function carryHead(deer: Deer, stoop: number, gaze: number): void {
  deer.stoop = damp(deer.stoop, stoop, stoop > deer.stoop ? NECK.lowering : NECK.lifting, STEP);
  deer.gaze = damp(deer.gaze, clamp(gaze, -NECK.widestGaze, NECK.widestGaze), NECK.turning, STEP);
}

export function drink(deer: Deer, herd: readonly Deer[], random: Random): void {
  travel(deer, herd, WALK, false);
  deer.turnEndsIn -= STEP;
  if (deer.turnEndsIn <= 0) {
    deer.thirsty = !deer.thirsty;
    const [least, most] = TURNS[deer.thirsty ? 'drinking' : 'looking'];
    deer.turnEndsIn = random.between(least, most);
  }
  carryHead(deer, deer.along > 0 ? 0.2 : Number(deer.thirsty), 0);
}

export function watch(deer: Deer, her: Point): void {
  deer.speed = 0;
  carryHead(deer, 0, wrapAngle(bearing(deer, her) - deer.heading));
}

/** The way from one track to the other is by its stand. One that is already in cover stays there. */
export function flee(deer: Deer, herd: readonly Deer[], track: number): void {
  if (deer.along === 0) deer.track = track;
  travel(deer, herd, BOUND, deer.track === track || fromCover(deer) === 0);
  carryHead(deer, 0.15, 0);
}
