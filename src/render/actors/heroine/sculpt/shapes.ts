import { CatmullRomCurve3, Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { clamp, TAU } from '@/maths/scalar';

export type Triple = readonly [number, number, number];
/** A surface over the unit square. */
export type Patch = (u: number, v: number) => Vector3;
/** A line from 0 to 1. */
export type Path = (along: number) => Vector3;
/** A point on a body part, by angle round it (0 is the front, a quarter turn her left), height, and lift off its skin. */
export type Loft = (angle: number, y: number, lift?: number) => Vector3;
export type Section = readonly [y: number, halfWidth: number, front: number, back: number];

export const point = (x = 0, y = 0, z = 0): Vector3 => new Vector3(x, y, z);

/** A bell that is 1 at zero. */
export const bell = (offset: number, width: number): number => Math.exp(-((offset / width) ** 2));

/** A tent that is 1 at zero: the point of a chevron. */
export const peak = (offset: number, width = 1): number => Math.max(0, 1 - Math.abs(offset) / width);

/** Turns 0 to 1 into -1 to 1. */
export const centred = (share: number): number => 2 * share - 1;

/** A stack of rings. A `squareness` of 2 makes them ellipses. */
export function loft(sections: readonly Section[], squareness = 2): Loft {
  const read = interpolate(sections);
  const bulge = (value: number): number => Math.sign(value) * Math.abs(value) ** (2 / squareness);
  return (angle, y, lift = 0) => {
    const [front, back] = [read(y, 2), read(y, 3)];
    const z = (front + back) / 2 + bulge(Math.cos(angle)) * ((front - back) / 2 + lift);
    return point(bulge(Math.sin(angle)) * (read(y, 1) + lift), y, z);
  };
}

/** A smooth line through these points, at an even pace. */
export function through(points: readonly (Vector3 | Triple)[]): Path {
  const curve = new CatmullRomCurve3(points.map((each) => (each instanceof Vector3 ? each : point(...each))));
  curve.arcLengthDivisions = 40;
  return (along) => curve.getPointAt(clamp(along));
}

export const tangentOf = (path: Path, along: number): Vector3 =>
  path(Math.min(along + 0.005, 1))
    .sub(path(Math.max(along - 0.005, 0)))
    .normalize();

/** Every vertex of a row asks the same question, so the last answer is kept. */
export function perRow<Answer>(ask: (along: number) => Answer): (along: number) => Answer {
  let last: { along: number; answer: Answer } | undefined;
  return (along) => (last = last?.along === along ? last : { along, answer: ask(along) }).answer;
}

/** A lens or circle carried along a path. `up` gives the direction of its thickness, and must not lie along the path. */
export function sweep(
  path: Path,
  radius: (along: number) => number,
  up: Path | Vector3,
  thickness = 1,
): Patch {
  const frameAt = perRow((along) => {
    const tangent = tangentOf(path, along);
    const across = (up instanceof Vector3 ? up : up(along)).clone().cross(tangent).normalize();
    return [path(along), across, tangent.cross(across)];
  });
  return (u, v) => {
    const [centre, across, over] = frameAt(v);
    return centre
      .clone()
      .addScaledVector(across, radius(v) * Math.cos(u * TAU))
      .addScaledVector(over, radius(v) * thickness * Math.sin(u * TAU));
  };
}
