import { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { clamp, lerp, smoothstep, TAU } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Obstacle } from '@/waters/types';
import { lookOf } from '@/render/environment/lake/looks';
import { weathered } from '../paints';
import { addSheet, type Paint } from '../shapes/sheets';
import { noise } from '../shapes/noise';
import type { Site } from '../Site';

export const GRANITE: Paint = { colour: [0.27, 0.28, 0.28], figure: 0.27 };
export const mossOf = ({ water }: Site): number => lookOf(water.id).moss;
const FRACTURES = 15;
/** No water is clear enough to show a rock below this. */
const DEEPEST_FOOT = 4.5;

export const footOf = ({ water }: Site, { x, z }: Obstacle): number =>
  -Math.min(bedDepthAt(water, x, z) + 0.4, DEEPEST_FOOT);

/** A unit ball with flats knocked off it. Returns how far it reaches along a unit direction. */
function fracturedBall(random: Random): (direction: Vector3) => number {
  const flats = Array.from({ length: FRACTURES }, (_, index) => {
    const rise = random.between(0.15, 1);
    const facing = new Vector3().setFromSphericalCoords(1, Math.acos(rise), index * 2.4 + random.next());
    return facing.divideScalar(random.between(0.68, 0.9));
  });
  return (direction) => {
    let nearest = 1;
    for (const flat of flats) nearest = Math.max(nearest, flat.dot(direction));
    return 1 / nearest;
  };
}

export function addBoulder(site: Site, obstacle: Obstacle): void {
  const { x, z, radius, height } = obstacle;
  const random = site.randomAt(x, z);
  const reachOf = fracturedBall(random);
  const [foot, moss] = [footOf(site, obstacle), mossOf(site)];
  const columns = site.segments(clamp(11 + 9 * radius, 12, 36));
  const rows = Math.round(columns * 0.38) + 2;
  const centre = new Vector3(x, 0, z);
  addSheet(site.builders.stone, columns, rows, weathered(GRANITE, random), ({ at, colour, grain }, u, v) => {
    const row = v * rows - 2;
    const latitude = (Math.max(row, 0) / (rows - 2)) * (Math.PI / 2);
    at.setFromSphericalCoords(1, Math.PI / 2 - latitude, u * TAU);
    const lump = noise(at.x * 2.2 + x, at.y * 2.2 + row * Number(row < 0), at.z * 2.2 + z);
    const reach = reachOf(at) * (1.1 + 0.07 * lump);
    at.multiplyScalar(reach);
    at.set(at.x * radius, at.y * height * 1.15, at.z * radius);
    if (row < -0.5) at.multiplyScalar(1 - 0.07 * row).setY(foot * (row / 2) ** 2);
    colour.multiplyScalar(lerp(0.6, 1.15, smoothstep(0, height, at.y)) * (1 + 0.25 * lump));
    grain.x = moss * smoothstep(0.1, 0.5, at.y);
    at.add(centre);
  });
}
