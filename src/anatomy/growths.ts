// Where the things that stand out from the skin are, for the mesh and the drawings alike.
import { clamp, fract, GOLDEN_RATIO, ease, lerp } from '@/maths/scalar';
import type { Body, Point } from './Body';
import { hash } from './noise';
import type { Prickles, Tendril } from './types';

export interface Spike {
  root: Point;
  tip: Point;
  radius: number;
}

/** The skin's outward direction. */
export function normalAt(body: Body, x: number, turn: number): Point {
  const at = clamp(x, 0.03, 99.9);
  const span = (to: Point, from: Point): Point => ({ x: to.x - from.x, y: to.y - from.y, z: to.z - from.z });
  const along = span(body.point(at + 0.02, turn), body.point(at - 0.02, turn));
  const round = span(body.point(at, turn + 0.01), body.point(at, turn - 0.01));
  const cross = [
    along.y * round.z - along.z * round.y,
    along.z * round.x - along.x * round.z,
    along.x * round.y - along.y * round.x,
  ];
  const size = Math.hypot(...cross);
  return size ? { x: cross[0] / size, y: cross[1] / size, z: cross[2] / size } : { x: 0, y: 0, z: 1 };
}

/** A Catmull-Rom curve from the tendril's root (0) to its tip (1). */
export function tendrilSpine(body: Body, part: Tendril): (share: number) => Point {
  const { at, path, single, onJaw } = part;
  const root = { ...(part.root ?? body.point(at[0], body.turnAt(at[1]))) };
  if (onJaw) body.openJaw(root);
  if (single) root.z = 0;
  const knots = [[0, 0, 0], ...path];
  const last = path.length;
  return (share) => {
    const index = Math.min(Math.floor(share * last), last - 1);
    const t = share * last - index;
    const offset = (axis: number): number => {
      const [from, to] = [knots[index][axis], knots[index + 1][axis]];
      const leaving = index > 0 ? (to - knots[index - 1][axis]) / 2 : to - from;
      const arriving = index < last - 1 ? (knots[index + 2][axis] - from) / 2 : to - from;
      return lerp(from, to, ease(t)) + t * (1 - t) * (leaving * (1 - t) - arriving * t);
    };
    return { x: root.x + offset(0), y: root.y + offset(1), z: root.z + offset(2) };
  };
}

/** `count` prickles, spread evenly by the golden ratio. */
export function pricklesOf(body: Body, part: Prickles, count = part.count): Spike[] {
  const [low, high] = part.level.map((level) => body.turnAt(level));
  return Array.from({ length: count }, (_, index) => {
    const x = lerp(...part.x, (index + 0.5) / count);
    const turn = lerp(low, high, fract(index * GOLDEN_RATIO + 0.5));
    const [root, out] = [body.point(x, turn), normalAt(body, x, turn)];
    const length = part.length * (0.7 + 0.3 * hash(index, 11));
    const aft = part.lean ?? 0.4;
    const scale = length / Math.hypot(out.x + aft, out.y, out.z);
    const tip = { x: root.x + (out.x + aft) * scale, y: root.y + out.y * scale, z: root.z + out.z * scale };
    return { root, tip, radius: 0.26 * Math.sqrt(length) };
  });
}

/** The outline of an extra eye, which is an almond, from a point of the unit disc. */
export const almond = (x: number, y: number): [number, number] => [1.3 * x, 0.92 * y * (1 - 0.45 * x * x)];

/** The eyes on one flank: one, or on a flatfish two, since the other has come over the top of its head. */
export function eyeSitesOf(body: Body): { x: number; turn: number }[] {
  const { eye, flatfish } = body.form;
  const own = { x: eye.x, turn: body.eyeTurn() };
  if (!flatfish) return [own];
  const x = eye.x + eye.radius * 0.8;
  const y = body.point(own.x, own.turn).y + eye.radius * 2.5;
  return [own, { x, turn: body.turnAt(Math.min(body.levelAt(x, y), 0.85)) }];
}
