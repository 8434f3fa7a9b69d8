import { Vector3 } from 'three';
import type { Finish, Plot } from '../kit/Plot';
import type { Sheet } from './spines';

/** A range that no sight reaches. */
export const ANY_RANGE = 1000;
/** In place of the bed's height, for a vertex that does not go down with the ground. */
const ALOFT = -1000;
/** The first grade whose limits a sheet is within gives the metres within which it is drawn. */
const GRADES = [
  { size: 0.3, radius: Infinity, range: 7 },
  { size: 1, radius: Infinity, range: 15 },
  { size: 4.5, radius: 0.04, range: 19 },
  { size: 2.2, radius: Infinity, range: 30 },
];
const FARTHER_IF_FINE = 1.15;
/** Metres across the largest stone and plant that ride whole on the ground, and over the bed that a foot may be. */
const RIDING = { stone: 0.7, leaf: 2, foot: 0.2 };
const SHEETS_A_STEP = 400;

/** For each vertex: the metres within which it is drawn, and the bed's height if it goes down with the bed when that is pressed. */
export function* findFootholds(
  plot: Plot,
  finish: Finish,
  sheets: readonly Sheet[],
): Generator<void, Float32Array> {
  const builder = plot[finish];
  const footholds = new Float32Array(2 * builder.count);
  const at = new Vector3();
  for (const [index, { first, last, size, radius, top }] of sheets.entries()) {
    // A light shows from far off, however small it is.
    const grade = GRADES.find((each) => finish !== 'glow' && size <= each.size && radius <= each.radius);
    const range = grade ? grade.range * (plot.quality.fine ? FARTHER_IF_FINE : 1) : ANY_RANGE;
    let riders = 0;
    let bed = ALOFT;
    if (finish === 'leaf' || (finish === 'stone' && size < RIDING.stone)) {
      const { x, y, z } = builder.get('position', first, at);
      bed = plot.bedY(x, z);
      // What reaches the surface keeps its height, and only its foot goes down.
      if (y < bed + RIDING.foot) riders = size < RIDING.leaf && top < -0.1 ? last + 1 - first : 2;
    }
    for (let vertex = first; vertex <= last; vertex++) {
      footholds[2 * vertex] = range;
      footholds[2 * vertex + 1] = vertex < first + riders ? bed : ALOFT;
    }
    if (index % SHEETS_A_STEP === 0) yield;
  }
  return footholds;
}
