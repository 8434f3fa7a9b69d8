import { Box3, Vector3 } from 'three';
import type { SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';

/** An open row wider than this is part of a wall or a floor, which has no middle to shrink to. */
const BROADEST_OPEN_ROW = 1.5;
const SHEETS_A_STEP = 200;

export interface Spines {
  /** For each vertex, the middle of its row and that row's radius. In a broad sheet it is the vertex itself, and 0. */
  spines: Float32Array;
  sheets: Sheet[];
}

/** Its first and last vertices, the metres across the whole of it, the radius of its widest row, and its highest y. */
export type Sheet = Record<'first' | 'last' | 'size' | 'radius' | 'top', number>;

interface Grid {
  first: number;
  last: number;
  width: number;
}

/** Every sheet is a grid of its own vertices, and each of its triangles spans one cell, from corner to opposite corner. */
function gridsOf(corners: readonly number[]): Grid[] {
  const grids: Grid[] = [];
  for (let at = 0; at < corners.length; at += 3) {
    const first = Math.min(corners[at], corners[at + 1], corners[at + 2]);
    const last = Math.max(corners[at], corners[at + 1], corners[at + 2]);
    const grid = grids.at(-1);
    if (grid && first <= grid.last) grid.last = Math.max(grid.last, last);
    else grids.push({ first, last, width: last - first - 1 });
  }
  return grids;
}

/** Finds the line that runs up the middle of each sheet, to which it shrinks when it is in the way. */
export function* findSpines(builder: SceneryBuilder): Generator<void, Spines> {
  const spines = new Float32Array(4 * builder.count);
  const sheets: Sheet[] = [];
  const [at, middle, bounds] = [new Vector3(), new Vector3(), new Box3()];
  const read = (vertex: number): Vector3 => builder.get('position', vertex, at);

  /** Returns its radius. */
  function measureRow(start: number, end: number): number {
    const isClosed = end - start > 2 && middle.copy(read(start)).distanceToSquared(read(end - 1)) < 1e-8;
    const distinct = isClosed ? end - 1 : end;
    middle.set(0, 0, 0);
    for (let vertex = start; vertex < distinct; vertex++) middle.add(read(vertex));
    middle.divideScalar(distinct - start);
    let radius = 1e-4;
    for (let vertex = start; vertex < end; vertex++) {
      radius = Math.max(radius, middle.distanceTo(read(vertex)));
      bounds.expandByPoint(at);
    }
    const isBroad = !isClosed && radius > BROADEST_OPEN_ROW;
    for (let vertex = start; vertex < end; vertex++) {
      (isBroad ? read(vertex) : middle).toArray(spines, 4 * vertex);
      spines[4 * vertex + 3] = isBroad ? 0 : radius;
    }
    return radius;
  }

  for (const [index, { first, last, width }] of gridsOf(builder.trianglesOf('main')).entries()) {
    bounds.makeEmpty();
    let radius = 0;
    for (let start = first; start <= last; start += width)
      radius = Math.max(radius, measureRow(start, Math.min(start + width, last + 1)));
    sheets.push({ first, last, size: bounds.getSize(at).length(), radius, top: bounds.max.y });
    if (index % SHEETS_A_STEP === 0) yield;
  }
  return { spines, sheets };
}
