import type { Plate } from '@/anatomy/drawing/plate';
import type { Pen } from './pen';

/** Draws a specimen in its own units, with nothing blurred. */
export function inkPlates(pen: Pen, plates: readonly Plate[]): void {
  pen.lineCap = pen.lineJoin = 'round';
  for (const { outline, inks } of plates) {
    pen.save();
    if (outline) pen.clip(new Path2D(outline));
    for (const { path, color, opacity = 1, width } of inks) {
      pen.globalAlpha = opacity;
      pen.fillStyle = pen.strokeStyle = color;
      pen.lineWidth = width ?? 1;
      if (width) pen.stroke(new Path2D(path));
      else pen.fill(new Path2D(path));
    }
    pen.restore();
  }
}
