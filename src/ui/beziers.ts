import { lerp } from '@/maths/scalar';

type CurvePoint = readonly [x: number, y: number];

/** A run of cubic Béziers: the start, then two handles and an end for each. */
export type Curve = readonly CurvePoint[];

/** Reads the points of an SVG path made of one M and any number of C commands, all absolute. */
export function curve(path: string): Curve {
  const numbers = (path.match(/-?[\d.]+/g) ?? []).map(Number);
  return Array.from({ length: numbers.length / 2 }, (_, index) => [
    numbers[2 * index],
    numbers[2 * index + 1],
  ]);
}

export function pathOf(points: Curve, start: 'M' | 'L' = 'M'): string {
  const [first, ...rest] = points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return `${start}${first}C${rest.join(' ')}`;
}

/** The shape between two curves that run the same way. */
export const bandBetween = (one: Curve, other: Curve): string =>
  `${pathOf(one)}${pathOf(other.toReversed(), 'L')}Z`;

/** A curve part of the way from one to another that has as many points. */
export const curveBetween = (from: Curve, to: Curve, share: number): Curve =>
  from.map(([x, y], index) => [lerp(x, to[index][0], share), lerp(y, to[index][1], share)]);

/** A bundle of curves from one to the other, crowded toward the first. */
export const strandsBetween = (from: Curve, to: Curve, count: number): Curve[] =>
  Array.from({ length: count }, (_, strand) => curveBetween(from, to, (strand / (count - 1)) ** 1.5));
