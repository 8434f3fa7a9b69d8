import { lerp, wrapAngle } from '@/maths/scalar';
import type { Point, Pose } from '@/waters/types';

/** Something that moves. `was` is its pose one step ago, for a view to blend from. */
export interface Body extends Pose {
  was: Pose;
  /** Metres a second. */
  speed: number;
}

/** A body at rest, with the fields of its own kind. */
export const createBody = <Own extends object>({ x, z, heading }: Pose, own: Own): Body & Own => ({
  x,
  z,
  heading,
  speed: 0,
  was: { x, z, heading },
  ...own,
});

export function copyPose(from: Pose, to: Pose): void {
  to.x = from.x;
  to.z = from.z;
  to.heading = from.heading;
}

/** Starts a step, or ends a jump that a view must not blend across. */
export const settle = (body: Body): void => copyPose(body, body.was);

/** Where a view should draw a body, `blend` of the way through the latest step. */
export const blendPose = ({ was, x, z, heading }: Body, blend: number): Pose => ({
  x: lerp(was.x, x, blend),
  z: lerp(was.z, z, blend),
  heading: was.heading + wrapAngle(heading - was.heading) * blend,
});

export const distance = (one: Point, other: Point): number =>
  Math.sqrt((other.x - one.x) ** 2 + (other.z - one.z) ** 2);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.x - from.x, from.z - to.z);

export function advance(point: Point, heading: number, metres: number): void {
  point.x += Math.sin(heading) * metres;
  point.z -= Math.cos(heading) * metres;
}

/** Writes the point `metres` from `from` along `heading` into `out`. */
export function pointFrom(from: Point, heading: number, metres: number, out: Point): Point {
  out.x = from.x;
  out.z = from.z;
  advance(out, heading, metres);
  return out;
}
