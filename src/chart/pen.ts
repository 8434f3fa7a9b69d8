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
  slate: '#8496a0',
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

export function dot(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TAU);
  pen.fill();
}

/** `share` is how much of it is drawn, clockwise from the top. */
export function ring(pen: Pen, x: number, y: number, radius: number, share = 1): void {
  pen.beginPath();
  pen.arc(x, y, radius, -TAU / 4, TAU * (share - 1 / 4));
  pen.stroke();
}

/** `colour` has six hex digits. */
export function glow(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${colour}c0`);
  light.addColorStop(0.18, `${colour}58`);
  light.addColorStop(0.5, `${colour}18`);
  light.addColorStop(1, `${colour}00`);
  pen.fillStyle = light;
  dot(pen, x, y, radius);
}

/** Draws parts at a place on the page, turned clockwise by `angle`. */
export function stamp(pen: Pen, parts: readonly Part[], x: number, y: number, scale = 1, angle = 0): void {
  standAt(pen, { x, z: y, heading: angle }, scale);
  drawParts(pen, parts);
  pen.restore();
}

/** Italic with a dark edge, so that it reads over contours and weed. */
export function letter(pen: Pen, text: string, x: number, y: number, colour: string, size = 13): void {
  pen.font = `italic 400 ${size}px Jost, sans-serif`;
  pen.lineWidth = 3;
  pen.strokeStyle = INK.shadow;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
