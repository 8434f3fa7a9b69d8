import type { Vector3 } from 'three';
import { addSheet, type Paint, type SceneryBuilder } from './sheets';

/** Enough to keep the card's corners apart until the shader spreads them. */
const SEED_SIZE = 0.001;

/** A glow in the damp air, which needs no bloom pass. One that sways also blinks. */
export function halo(builder: SceneryBuilder, paint: Paint, centre: Vector3, radius: number): void {
  addSheet(builder, 1, 1, { glow: 1, ...paint, figure: radius }, ({ at, grain }, u, v) => {
    grain.set(2 * u - 1, 2 * v - 1);
    at.set(grain.x, grain.y, 0).multiplyScalar(SEED_SIZE).add(centre);
  });
}
