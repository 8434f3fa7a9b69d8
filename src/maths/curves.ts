import { clamp, ease, lerp } from './scalar';

export type Curve = (at: number) => number;

/** 1 at zero, and next to nothing beyond 3. */
export const bell = (value: number): number => (value > 3 || value < -3 ? 0 : Math.exp(-value * value));

/** `steps + 1` values of `at`, from 0 to 1. */
export const samples = <Value>(steps: number, at: (share: number, index: number) => Value): Value[] =>
  Array.from({ length: steps + 1 }, (_, index) => at(index / steps, index));

/** Monotone cubic: it never overshoots, so authored landmarks stay the extremes. */
export function spline(xs: readonly number[], ys: readonly number[]): Curve {
  const last = xs.length - 1;
  if (last === 0) return () => ys[0];
  const secant = (i: number): number => (ys[i + 1] - ys[i]) / (xs[i + 1] - xs[i]);
  const slopes = xs.map((_, i) => {
    if (i === 0 || i === last) return secant(Math.min(i, last - 1));
    const [before, after] = [secant(i - 1), secant(i)];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  });
  return (x) => {
    let i = 0;
    while (i < last - 1 && x > xs[i + 1]) i++;
    const span = xs[i + 1] - xs[i];
    const t = clamp((x - xs[i]) / span);
    return lerp(ys[i], ys[i + 1], ease(t)) + span * t * (1 - t) * (slopes[i] * (1 - t) - slopes[i + 1] * t);
  };
}

/** A spline through keys spread evenly from 0 to 1. */
export const evenSpline = (keys: readonly number[]): Curve =>
  spline(
    samples(keys.length - 1, (share) => share),
    keys,
  );

/** A spline through [at, value] pairs. */
export const splineThrough = (pairs: readonly (readonly [number, number])[]): Curve =>
  spline(
    pairs.map(([at]) => at),
    pairs.map(([, value]) => value),
  );

/** Reads smoothly between the rows of a table, whose first column rises. Unlike `spline`, it may overshoot. */
export function interpolate(rows: readonly (readonly number[])[]): (key: number, column?: number) => number {
  return (key, column = 1) => {
    let row = 0;
    while (row < rows.length - 2 && key > rows[row + 1][0]) row++;
    const from = rows[row];
    const to = rows[row + 1];
    const before = rows[Math.max(row - 1, 0)];
    const after = rows[Math.min(row + 2, rows.length - 1)];
    const span = to[0] - from[0];
    const t = clamp((key - from[0]) / span);
    const leaving = (span * (to[column] - before[column])) / (to[0] - before[0]);
    const arriving = (span * (after[column] - from[column])) / (after[0] - from[0]);
    const rise = to[column] - from[column];
    return (
      from[column] +
      t * (leaving + t * (3 * rise - 2 * leaving - arriving + t * (leaving + arriving - 2 * rise)))
    );
  };
}
