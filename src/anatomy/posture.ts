import { splineThrough } from '@/maths/curves';
import { clamp, DEGREE } from '@/maths/scalar';
import type { Point } from './Body';
import type { Form } from './types';

export interface Posture {
  /** Radians by which the backbone has turned at x. */
  heading: (x: number) => number;
  /** Moves a point of the straight fish onto the curled one. */
  curl: (point: Point) => Point;
}

const STRAIGHT: Posture = { heading: () => 0, curl: (point) => point };
const STEP = 0.25;

export function postureOf(keys: Form['posture']): Posture {
  if (!keys) return STRAIGHT;
  const degrees = splineThrough(keys);
  const heading = (x: number): number => degrees(x) * DEGREE;
  const backbone = [{ x: 0, y: 0 }];
  for (let step = 0; step < 100 / STEP; step++) {
    const angle = heading((step + 0.5) * STEP);
    backbone.push({
      x: backbone[step].x + STEP * Math.cos(angle),
      y: backbone[step].y + STEP * Math.sin(angle),
    });
  }
  function curl({ x, y, z }: Point): Point {
    const step = Math.round(clamp(x, 0, 100) / STEP);
    const [past, angle] = [x - step * STEP, heading(clamp(x, 0, 100))];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: backbone[step].x + past * cos - y * sin, y: backbone[step].y + past * sin + y * cos, z };
  }
  return { heading, curl };
}
