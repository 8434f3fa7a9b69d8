import type { Vector3 } from 'three';
import { lerp } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { addSheet, type SceneryBuilder } from '../shapes/sheets';

/** Tiles of noise to the metre, which sets the width of the strands. */
const FINENESS = 0.32;
const SWAY = 0.05;

/** Moss or creeper that hangs from a path. It is a plain sheet, which the leaf shader cuts into strands. */
export function addHangingMoss(
  builder: SceneryBuilder,
  colour: Rgb,
  from: readonly Vector3[],
  drop: number,
): void {
  const columns = 2 * (from.length - 1);
  const span = from[0].distanceTo(from[from.length - 1]);
  addSheet(builder, columns, 1, { colour, figure: -1 }, (vertex, u, v) => {
    const along = (u * columns) / 2;
    const fullness = Math.sin(u * Math.PI) ** 0.7;
    vertex.at.lerpVectors(from[Math.floor(along)], from[Math.ceil(along)], along % 1).y -= drop * v;
    vertex.grain.set(from[0].x + u * span * FINENESS, v + 0.7 * (1 - fullness));
    vertex.colour.multiplyScalar(lerp(0.55, 1.4, v));
    vertex.sway = SWAY * drop * v;
  });
}
