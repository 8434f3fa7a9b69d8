import { wisp } from '@/play/wisp';
import { circle, INK, type Pen } from './pen';

/** Radius in pixels, and opacity. */
const GLOW = [
  [15, 0.08],
  [10, 0.16],
  [6, 0.4],
];
const CORE = 3;

export function drawWisp(pen: Pen, pixel: number): void {
  pen.fillStyle = INK.aqua;
  for (const [radius, opacity] of GLOW) {
    pen.globalAlpha = opacity;
    circle(pen, wisp, radius * pixel);
    pen.fill();
  }
  pen.globalAlpha = 1;
  pen.fillStyle = INK.pearl;
  circle(pen, wisp, CORE * pixel);
  pen.fill();
}
