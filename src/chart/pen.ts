import { TAU } from '@/maths/scalar';
import type { Point, Pose } from '@/waters/types';

/** The chart is drawn in metres: x to the east, and z down the page to the south. */
export type Pen = CanvasRenderingContext2D;

export const INK = {
  ground: '#0a1216',
  pearl: '#edf3f2',
  aqua: '#7fe3d4',
  gold: '#e3c98f',
  rose: '#ff7a9e',
  shadow: 'rgb(2 8 11 / 0.45)',
};

export const SOLID: number[] = [];

export function circle(pen: Pen, { x, z }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, z, radius, 0, TAU);
}

/** Saves the pen and moves it to a pose, facing up the page. The caller restores it. */
export function standAt(pen: Pen, { x, z, heading }: Pose, scale = 1): void {
  pen.save();
  pen.translate(x, z);
  pen.rotate(heading);
  pen.scale(scale, scale);
}

const shapes = new Map<string, Path2D>();

/** SVG path data, parsed once. */
export function shapeOf(path: string): Path2D {
  const shape = shapes.get(path) ?? new Path2D(path);
  shapes.set(path, shape);
  return shape;
}

export interface Part {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

export function drawParts(pen: Pen, parts: readonly Part[]): void {
  for (const { path, fill, stroke, width = 1 } of parts) {
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(shapeOf(path));
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.stroke(shapeOf(path));
    }
  }
}
