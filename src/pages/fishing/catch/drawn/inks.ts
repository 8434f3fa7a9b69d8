// The colours and strokes in which the angler is drawn.
import { INK, type Part } from '@/chart/pen';

export const LINE = '#101a26';
export const [SKIN, SKIN_SHADE, SKIN_LINE] = ['#f6d9c6', '#dfae9c', '#a8705f'];
export const [HAIR, HAIR_SHADE, HAIR_LINE] = ['#e6e4f4', '#9ba6d4', '#6671a3'];
export const [PLATE, PLATE_SHADE] = ['#e4e7e6', '#aab6c0'];
export const [LACQUER, CLOTH, SILK] = ['#23475a', '#161d2b', '#1f7d6c'];
export const SEAM = '#3b4a63';

/** Outlined. */
export const inked = (fill: string, path: string, stroke = LINE): Part => ({
  path,
  fill,
  stroke,
  width: 0.3,
});
/** Edged in gold. */
export const trimmed = (fill: string, path: string): Part => ({ path, fill, stroke: INK.gold, width: 0.5 });
export const flat = (fill: string, path: string): Part => ({ path, fill });
export const line = (stroke: string, width: number, path: string): Part => ({ path, stroke, width });
