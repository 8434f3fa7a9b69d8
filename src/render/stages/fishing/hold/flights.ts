import { Quaternion, Vector3 } from 'three';
import { clamp, ease, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import { setTurn } from '@/render/actors/heroine/rig/bones';
import { AXIS } from '@/render/actors/heroine/rig/measures';
import type { Placement } from './Placement';
import type { Footing } from './types';

/** A catch at one moment, in the angler's frame. */
export class FishMoment {
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  /** How far her hands have it, from 0 to 1. */
  gripped = 0;
  /** It lifts its tail, from 0 to 1. */
  kick = 0;
  effort = 0;
  bend = 0;
  gape = 0;
  opacity = 1;

  clone(): FishMoment {
    return Object.assign(new FishMoment(), this, {
      position: this.position.clone(),
      quaternion: this.quaternion.clone(),
    });
  }
}

/** Where the fight left it. */
export type Start = Pick<FishMoment, 'position' | 'quaternion'>;

/** Seconds. A giant is drawn in more slowly, and more so the farther round it must come. */
const ARRIVAL = { lifted: 1.05, afloat: 1.2, aRadian: 0.18 };
/** Metres over the straight way, which takes it over the gunwale. */
const ARC = 0.24;
/** Seconds between a held fish's struggles, and for which one lasts. */
const STRUGGLE = { every: 3.1, lasts: 0.8 };
/** Seconds: to slip from her hands to the water, to be lost to sight there, and to be put away. */
export const PARTING = { slip: 0.55, swim: 2.6, keep: 0.18 };
/** Seconds for which a released fish keeps its back out of the water, since under it a small one is soon lost. */
const SHOWS_BACK = 0.7;

const turn = new Quaternion();
const bearingOf = ({ x, z }: Vector3): number => Math.atan2(x, z);
const swingOf = (start: Start, held: Placement): number =>
  wrapAngle(bearingOf(held.position) - bearingOf(start.position));

const arrivalSeconds = (start: Start, held: Placement, isAfloat: boolean): number =>
  isAfloat ? ARRIVAL.afloat + ARRIVAL.aRadian * Math.abs(swingOf(start, held)) : ARRIVAL.lifted;

/** From the water to her hold, and then in it. It goes round her, never through her: over the gunwale, or under the keel. */
export function arrive(
  out: FishMoment,
  start: Start,
  held: Placement,
  isAfloat: boolean,
  time: number,
): void {
  const share = clamp(time / arrivalSeconds(start, held, isAfloat));
  const [way, hump] = [ease(share), Math.sin(Math.PI * share)];
  const swing = swingOf(start, held);
  const [from, to] = [start.position, held.position];
  const range = lerp(Math.hypot(from.x, from.z), Math.hypot(to.x, to.z), way);
  const round = bearingOf(from) + swing * (isAfloat ? way : ease(clamp(share / 0.85)));
  const dive =
    -smoothstep(1.6, 0.4, from.z) *
    (0.4 + 0.08 * held.shape.length) *
    smoothstep(0, 0.3, share) *
    smoothstep(0.95, 0.55, share);
  const height = isAfloat
    ? lerp(from.y, to.y, way) + dive
    : lerp(from.y, to.y, 1 - (1 - share) ** 2) + ARC * hump;
  out.position.set(range * Math.sin(round), height, range * Math.cos(round));
  out.quaternion.slerpQuaternions(start.quaternion, held.quaternion, way);
  if (!isAfloat) out.quaternion.multiply(setTurn(turn, 0.9 * Math.sin(Math.PI * Math.sqrt(share)), 0, 0));

  const struggle = Math.sin(Math.PI * clamp((time % STRUGGLE.every) / STRUGGLE.lasts - 2.6)) ** 2;
  out.gripped = smoothstep(0.75, 1, share);
  out.effort = lerp(3, 0.15 + (isAfloat ? 1.2 : 2.6) * struggle, out.gripped);
  out.kick = 0.55 * struggle;
  out.bend = (isAfloat ? 0.25 * Math.sin(6 * time) : 0.7 * Math.sin(19 * time)) * hump * (1 - out.gripped);
  out.gape = lerp(0.6 * hump, 0.12 + 0.12 * Math.sin(2.6 * time) + 0.3 * struggle, out.gripped);
  out.opacity = 1;
}

/** Where a released fish takes to the water, and the yaw on which it swims off. */
export interface Escape {
  entry: Vector3;
  yaw: number;
}

/** `abeam` is the yaw from her front to the square of the skiff's side, which it must clear. */
export function escapeOf(
  held: Placement,
  isAfloat: boolean,
  { isAboard, water }: Footing,
  abeam: number,
): Escape {
  const { length } = held.shape;
  if (isAfloat) return { entry: held.position.clone(), yaw: -Math.PI / 2 - 0.3 };
  const out = (isAboard ? 1.05 : 0.7) + 0.2 * length;
  const entry = new Vector3(0, water, out).applyAxisAngle(AXIS.y, abeam);
  return { entry, yaw: abeam - Math.PI / 2 - 0.3 };
}

/** Where it is, so many seconds after it is back in the water. */
export function swumTo({ entry, yaw }: Escape, length: number, seconds: number, out: Vector3): Vector3 {
  const metres = (0.25 + 0.5 * Math.min(length, 1)) * seconds * (1 + 0.5 * seconds);
  const depth = (0.15 + 0.1 * length) * Math.max(seconds - SHOWS_BACK, 0) ** 2;
  return out.set(-Math.sin(yaw) * metres, -depth, -Math.cos(yaw) * metres).add(entry);
}

/** From where she let go of it, head first into the water and away. */
export function swimOff(
  out: FishMoment,
  from: FishMoment,
  escape: Escape,
  length: number,
  isAfloat: boolean,
  time: number,
): void {
  const slip = isAfloat ? 0 : PARTING.slip;
  const share = clamp(time / PARTING.slip);
  swumTo(escape, length, Math.max(time - slip, 0), out.position);
  if (!isAfloat) {
    const { y } = out.position;
    out.position.lerp(from.position, (1 - share) ** 1.5).y = lerp(
      from.position.y,
      y,
      share * (1.9 * share - 0.9),
    );
  }
  const diving = isAfloat ? 0.04 : 0.9 * Math.sin(Math.PI * clamp(time / (1.35 * slip)));
  // It is still a little on its side, and so shows its bright flank.
  setTurn(turn, -diving, escape.yaw, isAfloat ? 0 : 0.7 * smoothstep(PARTING.swim, 1, time));
  out.quaternion.slerpQuaternions(from.quaternion, turn, smoothstep(0, isAfloat ? 1.2 : 0.4, time));
  out.gripped = from.gripped * (1 - share);
  out.effort = 2.6;
  out.gape = from.gape * (1 - share);
  out.opacity = smoothstep(PARTING.swim, PARTING.swim - 0.6, time);
}

/** A kept fish goes down with her hands, or under the water, and out of sight. */
export function putAway(out: FishMoment, from: FishMoment, time: number): void {
  const share = clamp(time / PARTING.keep);
  out.position.copy(from.position).y -= 0.08 * share * share;
  out.opacity = 1 - ease(share);
}
