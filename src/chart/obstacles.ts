import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { mix } from '@/ui/shades';
import type { Form, Obstacle, Water } from '@/waters/types';
import { circle, INK, SOLID, type Pen } from './pen';
import type { Area } from './Relief';

/** The colour at its foot and at its top, and how far its outline strays from a circle. */
export const FORM_LOOKS: Record<Form, { foot: string; top: string; ragged: number }> = {
  boulder: { foot: '#2b3a42', top: '#6b7e86', ragged: 0.09 },
  islet: { foot: '#2c3d33', top: '#62785a', ragged: 0.07 },
  deadTree: { foot: '#33291f', top: '#80694b', ragged: 0.05 },
  stack: { foot: '#25323a', top: '#7b8d95', ragged: 0.1 },
  archPier: { foot: '#39403f', top: '#8e948b', ragged: 0.02 },
  column: { foot: '#39403f', top: '#8e948b', ragged: 0 },
  coralRock: { foot: '#4a4a55', top: '#b5a5a5', ragged: 0.12 },
  buoy: { foot: '#5a3a30', top: '#e3c98f', ragged: 0 },
  spire: { foot: '#1d2333', top: '#636d8e', ragged: 0.12 },
  monolith: { foot: '#0d1118', top: '#46526a', ragged: 0.05 },
  altar: { foot: '#25323a', top: '#7b8d95', ragged: 0.04 },
};
const OUTLINE_POINTS = 48;
/** Metres from its edge to the dotted line that warns of it. */
const DANGER_MARGIN = 0.3;

/** A closed outline of radius about 1. */
function outlineOf({ form, x, z }: Obstacle): Path2D {
  const random = new Random(x * 131 + z * 977);
  const lobes = [2, 3, 5, 7].map((count) => ({ count, phase: random.between(0, TAU) }));
  const outline = new Path2D();
  for (let point = 0; point < OUTLINE_POINTS; point++) {
    const angle = (point / OUTLINE_POINTS) * TAU;
    const stray = lobes.reduce(
      (sum, { count, phase }) => sum + Math.sin(angle * count + phase) / Math.sqrt(count),
      0,
    );
    const radius = 1 + FORM_LOOKS[form].ragged * stray;
    outline.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
  outline.closePath();
  return outline;
}

/** The contours of the bed, carried on above the water. */
function drawRise(pen: Pen, obstacle: Obstacle, pixel: number): void {
  const { foot, top } = FORM_LOOKS[obstacle.form];
  const outline = outlineOf(obstacle);
  const layers = Math.min(3 + Math.floor(obstacle.radius), 7);
  for (let layer = 0; layer < layers; layer++) {
    const height = layer / layers;
    const radius = obstacle.radius * (1 - height);
    pen.save();
    pen.translate(obstacle.x - 0.12 * height * obstacle.radius, obstacle.z - 0.2 * height * obstacle.radius);
    pen.rotate(height * 0.5);
    pen.scale(radius, radius);
    pen.lineWidth = (5 * pixel) / radius;
    pen.strokeStyle = 'rgb(2 8 11 / 0.2)';
    pen.stroke(outline);
    pen.fillStyle = mix(foot, top, height * 100);
    pen.fill(outline);
    pen.lineWidth = pixel / radius;
    pen.strokeStyle = layer === 0 ? 'rgb(237 243 242 / 0.6)' : 'rgb(237 243 242 / 0.18)';
    pen.stroke(outline);
    pen.restore();
  }
}

export function drawObstacles(pen: Pen, water: Water, { x, z, size }: Area, pixel: number): void {
  const near = water.obstacles.filter(
    (each) => Math.hypot(each.x - x - size / 2, each.z - z - size / 2) < size + 2 * each.radius + 1,
  );
  pen.setLineDash([0, 6 * pixel]);
  pen.lineWidth = 1.5 * pixel;
  pen.strokeStyle = INK.aqua;
  for (const obstacle of near) {
    circle(pen, obstacle, obstacle.radius * 1.08 + DANGER_MARGIN);
    pen.stroke();
  }
  pen.setLineDash(SOLID);
  for (const obstacle of near) drawRise(pen, obstacle, pixel);
}
