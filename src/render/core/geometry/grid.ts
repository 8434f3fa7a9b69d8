// A grid of quads has one more vertex each way than it has columns and rows. They are listed row by row.

export type Face = 'front' | 'back';

interface GridOptions {
  /** From the front, `u` runs rightward and `v` upward. */
  faces?: readonly Face[];
  /** At 2, every other row and column is skipped. */
  stride?: number;
}

/** Calls `visit` for each vertex in order. `u` and `v` run from 0 to 1. */
export function visitGrid(
  columns: number,
  rows: number,
  visit: (u: number, v: number, column: number, row: number) => void,
): void {
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) visit(column / columns, row / rows, column, row);
  }
}

export function sampleGrid<Value>(
  columns: number,
  rows: number,
  valueAt: (u: number, v: number, column: number, row: number) => Value,
): Value[] {
  const values: Value[] = [];
  visitGrid(columns, rows, (u, v, column, row) => values.push(valueAt(u, v, column, row)));
  return values;
}

/** Three corners for each triangle. On the front, a triangle's middle corner is in the row that holds two of them. */
export function gridTriangles(
  columns: number,
  rows: number,
  { faces = ['front'], stride = 1 }: GridOptions = {},
): number[] {
  const corners: number[] = [];
  for (let row = 0; row < rows; row += stride) {
    const lower = row * (columns + 1);
    const upper = Math.min(row + stride, rows) * (columns + 1);
    for (let left = 0; left < columns; left += stride) {
      const right = Math.min(left + stride, columns);
      const [here, opposite] = [lower + left, upper + right];
      for (const face of faces) {
        if (face === 'front') corners.push(here, lower + right, opposite, here, opposite, upper + left);
        else corners.push(here, upper + left, opposite, here, opposite, lower + right);
      }
    }
  }
  return corners;
}

/** The two triangles from one pair of a ribbon's vertices to the next, given the first of each pair. */
export const ribbonTriangles = (from: number, to: number): number[] => [
  from,
  from + 1,
  to,
  from + 1,
  to + 1,
  to,
];

/** How many segments to use where a density of 1 would use `full`. */
export const segments = ({ density }: { density: number }, full: number, least = 2): number =>
  Math.max(least, Math.round(full * density));
