import { Lattice } from '@/maths/Lattice';

const lattice = new Lattice({ seed: 1, side: 256, layers: 1, least: 0 });

/** A fixed number from 0 to 1 for each pair of integers. */
export const hash = (i: number, j: number): number => lattice.knot(i, j);

export const noise = (x: number, y: number): number => lattice.inLayer(x, y);

/** Three octaves of noise, sheared so that the lattice does not show. */
export const cloud = (x: number, y: number): number =>
  0.55 * noise(x, y) + 0.3 * noise(x * 2.1 + y + 31, y * 2.1 - x) + 0.15 * noise(x * 4.7, y * 4.7 + 57);

/** Distance to the nearest wall between cells on a honeycomb of unit spacing. `jitter` makes them irregular. */
export function cellWall(x: number, y: number, jitter: number): number {
  const rowHeight = Math.sqrt(0.75);
  let nearest = Infinity;
  let second = Infinity;
  const firstRow = Math.round(y / rowHeight) - 1;
  for (let row = firstRow; row < firstRow + 3; row++) {
    const stagger = (row & 1) / 2;
    const firstColumn = Math.round(x - stagger) - 1;
    for (let column = firstColumn; column < firstColumn + 3; column++) {
      const dx = column + stagger + jitter * (hash(column, row) - 0.5) - x;
      const dy = row * rowHeight + jitter * (hash(column + 77, row) - 0.5) - y;
      const squared = dx * dx + dy * dy;
      second = Math.min(second, Math.max(nearest, squared));
      nearest = Math.min(nearest, squared);
    }
  }
  return (second - nearest) / 2;
}
