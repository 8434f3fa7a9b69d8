import type { Point } from '@/waters/types';
import { circle, INK, type Pen } from './pen';

/** In pixels. */
const GLOW = [
  { radius: 15, opacity: 0.08 },
  { radius: 10, opacity: 0.16 },
  { radius: 6, opacity: 0.4 },
];
const CORE = 3;

export function drawWisp(pen: Pen, wisp: Point, pixel: number): void {
  pen.fillStyle = INK.aqua;
  for (const { radius, opacity } of GLOW) {
    pen.globalAlpha = opacity;
    circle(pen, wisp, radius * pixel);
    pen.fill();
  }
  pen.globalAlpha = 1;
  pen.fillStyle = INK.pearl;
  circle(pen, wisp, CORE * pixel);
  pen.fill();
}
