// The sunken punt. Its prow is built above the surface and the whole of it below, from the same lines.
import type { Vector3 } from 'three';
import { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { weathered } from '../paints';
import type { Paint, SceneryBuilder, Shape } from '../shapes/sheets';
import { beam, point, trace, tube } from '../shapes/sweep';

const STERN = point(2.6, -5.8, -23.6);
const PROW = point(2.4, 0.25, -29.6);
const POLE = [point(4.6, -6, -25.6), point(3.9, 1.5, -27.2)];
const AHEAD = PROW.clone().sub(STERN).normalize();
/** It has rolled to the west, and shows its ribs to whoever comes from the start. */
const INWARD = point(-1, 0.75, 0).projectOnPlane(AHEAD).normalize();
const ABEAM = AHEAD.clone().cross(INWARD);
const [HALF_BEAM, SIDE, RIBS] = [0.85, 0.6, 11];
/** Each plank's place across and up the hull, and the stretch of its length that has not rotted away. */
const PLANKS = [
  [-0.8, 0, 0, 1],
  [-0.4, 0, 0, 0.34],
  [-0.4, 0, 0.68, 1],
  [0, 0, 0, 0.22],
  [0, 0, 0.6, 1],
  [0.4, 0, 0, 0.45],
  [0.4, 0, 0.77, 1],
  [0.8, 0, 0, 1],
  [-1, 0.25, 0, 1],
  [-1, 0.8, 0, 0.5],
  [-1, 0.8, 0.8, 1],
  [1, 0.25, 0, 0.3],
  [1, 0.25, 0.7, 1],
  [1, 0.8, 0, 1],
];

/** `along` runs from 0 at the stern to 1, `across` from -1 to 1, and `up` from 0 on the floor to 1 at the gunwale. */
export function onPunt(along: number, across: number, up: number): Vector3 {
  const end = Math.abs(2 * along - 1) ** 3;
  return STERN.clone()
    .lerp(PROW, along)
    .addScaledVector(ABEAM, across * HALF_BEAM * (1 - 0.35 * end) * (1 + 0.15 * up))
    .addScaledVector(INWARD, SIDE * lerp(0.6 * end, 1, up));
}

/** Builds the pole, and the hull forward of `from`. */
export function addPunt(builder: SceneryBuilder, paint: Paint, from: number, touchUp: Shape): void {
  const random = new Random(3);
  function addTimber(path: Vector3[], up: Vector3, width: number, thickness: number): void {
    beam(builder, weathered(paint, random, 0.35), { path, up, width, thickness, touchUp });
  }
  for (const [across, up, start, end] of PLANKS.filter((plank) => plank[3] > from)) {
    const first = Math.max(start, from);
    const path = trace(Math.ceil(9 * (end - first)), (share) => onPunt(lerp(first, end, share), across, up));
    addTimber(path, up ? ABEAM : INWARD, 0.29, 0.05);
  }
  for (let rib = Math.ceil(from * RIBS); rib <= RIBS; rib++) {
    const along = rib / RIBS;
    const on = (across: number, up: number): Vector3 => onPunt(along, across, up);
    addTimber([on(-0.95, 0.1), on(0.95, 0.1)], AHEAD, 0.1, 0.1);
    for (const side of [-0.93, 0.93]) addTimber([on(side, 0), on(side, 1.25)], AHEAD, 0.09, 0.09);
    if (rib % 9 === 2 || rib === 0) addTimber([on(-1, 0.95), on(1, 0.95)], INWARD, 0.42, 0.05);
  }
  tube(builder, paint, {
    path: trace(8, (share) => POLE[0].clone().lerp(POLE[1], share)),
    radius: 0.04,
    sides: 5,
    touchUp,
  });
}
