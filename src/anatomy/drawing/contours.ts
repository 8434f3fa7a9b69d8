import { clamp } from '@/maths/scalar';
import type { Dot, Shape } from './paths';

/** Samples on a grid, column by column, with where each falls on the page. */
export interface Field {
  dots: Dot[][];
  values: number[][];
}

/** The corners of a cell, in order round it. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Marching squares: the closed lines round every part of the field that is above `threshold`. */
export function contoursOf({ dots, values }: Field, threshold: number): Shape[] {
  const [columns, rows] = [values.length, values[0].length];
  // Beyond the grid the field is empty, so every line closes.
  const valueAt = (column: number, row: number): number => values[column]?.[row] ?? 0;
  const dotAt = (column: number, row: number): Dot =>
    dots[clamp(column, 0, columns - 1)][clamp(row, 0, rows - 1)];
  const steps = new Map<number, { dot: Dot; next: number }>();

  function traceCell(column: number, row: number): void {
    const crossings = CORNERS.flatMap(([right, up], index) => {
      const [nextRight, nextUp] = CORNERS[(index + 1) % 4];
      const [from, to] = [valueAt(column + right, row + up), valueAt(column + nextRight, row + nextUp)];
      if (from > threshold === to > threshold) return [];
      const [start, end] = [dotAt(column + right, row + up), dotAt(column + nextRight, row + nextUp)];
      const share = (threshold - from) / (to - from);
      const dot: Dot = [start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])];
      const edge = (2 * column + right + nextRight + 2) * 2 * (rows + 2) + 2 * row + up + nextUp + 2;
      return [{ edge, dot, entering: to > threshold }];
    });
    crossings.forEach(({ edge, dot, entering }, index) => {
      if (entering) steps.set(edge, { dot, next: crossings[(index + 1) % crossings.length].edge });
    });
  }

  for (let column = -1; column < columns; column++) {
    for (let row = -1; row < rows; row++) {
      let above = 0;
      for (const [right, up] of CORNERS) above += Number(valueAt(column + right, row + up) > threshold);
      if (above % 4) traceCell(column, row);
    }
  }

  const contours: Shape[] = [];
  for (const [first] of steps) {
    const contour: Shape = [];
    for (let edge = first, step = steps.get(edge); step; edge = step.next, step = steps.get(edge)) {
      contour.push(step.dot);
      steps.delete(edge);
    }
    contours.push(contour);
  }
  return contours;
}
