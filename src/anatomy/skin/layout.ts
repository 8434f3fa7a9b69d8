import { paintedFinsOf } from '../finShape';
import type { Fin, FinSlot, Form } from '../types';

export type Region = 'body' | FinSlot;

/** A rectangle of the skin, in shares of its width and height. */
interface Cell {
  left: number;
  bottom: number;
  width: number;
  height: number;
}

export type Layout = Partial<Record<Region, Cell>> & { body: Cell };

export const BODY_HEIGHT = 0.625;
/** Painted margins, so that filtering does not bleed one cell into the next. */
export const GUTTER = { u: 0.004, v: 0.008 };

const needOf = (fin: Fin): number =>
  6 + (fin.fleshy ? 0 : Math.min(fin.rays, 60)) + 0.4 * Math.max(...fin.length);

/** The body takes the whole width. The fins share a strip above it, by how many rays each has to show. */
export function layoutOf(form: Form): Layout {
  const fins = paintedFinsOf(form);
  const total = fins.reduce((sum, [, fin]) => sum + needOf(fin), 0);
  const layout: Layout = { body: { left: 0, bottom: 0, width: 1, height: BODY_HEIGHT } };
  let left = 0;
  for (const [slot, fin] of fins) {
    layout[slot] = { left, bottom: BODY_HEIGHT, width: needOf(fin) / total, height: 1 - BODY_HEIGHT };
    left += needOf(fin) / total;
  }
  return layout;
}

export function uvIn(layout: Layout, region: Region, u: number, v: number): [number, number] {
  const { left, bottom, width, height } = layout[region] ?? layout.body;
  return [left + GUTTER.u + u * (width - 2 * GUTTER.u), bottom + GUTTER.v + v * (height - 2 * GUTTER.v)];
}
