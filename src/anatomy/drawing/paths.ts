import type { Box } from '@/maths/box';
import { samples } from '@/maths/curves';
import { TAU } from '@/maths/scalar';

export type Dot = readonly [x: number, y: number];
export type Shape = Dot[];

const rounded = (value: number): number => Math.round(value * 10) / 10;

const signedArea = (shape: Shape): number =>
  shape.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = shape[(index || shape.length) - 1];
    return sum + x * lastY - y * lastX;
  }, 0);

export const circle = ([x, y]: Dot, radius: number): Shape =>
  samples(14, (share) => [x + radius * Math.cos(share * TAU), y + radius * Math.sin(share * TAU)]);

/** SVG path data for open lines. */
export const strokePath = (lines: readonly Shape[]): string =>
  lines.map((line) => `M${line.map((dot) => dot.map(rounded).join(',')).join(' ')}`).join('');

/** SVG path data for closed shapes. They are all wound one way, so that where they overlap they add up. */
export const fillPath = (shapes: readonly Shape[]): string =>
  shapes.map((shape) => `${strokePath([signedArea(shape) < 0 ? shape.toReversed() : shape])}Z`).join('');

export function boundsOf(shapes: readonly Shape[]): Box {
  const [xs, ys] = [0, 1].map((axis) => shapes.flat().map((dot) => dot[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: rounded(Math.max(...xs) - left), height: rounded(Math.max(...ys) - top) };
}

/** The outline of a stroke along `spine` whose half width varies. */
export function ribbon(spine: Dot[], halfWidthAt: (share: number) => number): Shape {
  const last = spine.length - 1;
  const edge = (side: number): Shape =>
    spine.map(([x, y], index) => {
      const [from, to] = [spine[Math.max(index - 1, 0)], spine[Math.min(index + 1, last)]];
      const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
      const out = side * halfWidthAt(index / last);
      return [x - out * Math.sin(heading), y + out * Math.cos(heading)];
    });
  return [...edge(1), ...edge(-1).reverse()];
}
