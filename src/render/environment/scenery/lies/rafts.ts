import { TAU } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { noise } from '../shapes/noise';
import { addSheet, type Paint, type SceneryBuilder } from '../shapes/sheets';

export interface Raft extends Point {
  radius: number;
}

/** A ragged mat that floats `y` over the swell. */
export function addRaft(builder: SceneryBuilder, paint: Paint, raft: Raft, sides: number, y: number): void {
  const { x, z, radius } = raft;
  addSheet(builder, sides, 1, { ...paint, afloat: true }, ({ at, grain }, u, v) => {
    const [east, south] = [Math.sin(u * TAU), Math.cos(u * TAU)];
    const reach = radius * (1 - v) * (1 + 0.45 * noise(3.4 * east + 5 * x, 1, 3.4 * south + 5 * z));
    at.set(x + reach * east, y, z + reach * south);
    grain.set(0.8 * at.x, 0.8 * at.z);
  });
}
