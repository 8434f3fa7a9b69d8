import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { weathered } from '../paints';
import { noise } from '../shapes/noise';
import { point, type Profile, turned } from '../shapes/sweep';
import type { Site } from '../Site';
import { footOf } from './boulder';
import { ASHLAR, layStone, stained } from './masonry';
import { addSheet } from '../shapes/sheets';

/** A column this tall still has its capital. */
const WHOLE = 6.5;
const DRUM = 1.25;
const FLUTES = 12;
/** Shares of the obstacle's radius, and metres. */
const SHAFT = { foot: 0.68, head: 0.56, from: 0.62 };
const BASE: Profile = [
  [1, 0],
  [1, 0.22],
  [0.84, 0.26],
  [0.9, 0.36],
  [0.8, 0.48],
  [0.76, 0.62],
  [0, 0.63],
];
const CAPITAL: Profile = [
  [0.52, -0.85],
  [0.63, -0.78],
  [0.56, -0.68],
  [0.86, -0.36],
  [0, -0.35],
];

/** Fluted drums that have shifted on their base, ending in a capital or a break. */
export function addColumn(site: Site, obstacle: Obstacle): void {
  const { x, z, radius, height } = obstacle;
  const { stone } = site.builders;
  const random = site.randomAt(x, z);
  const widened = (profile: Profile): Profile => profile.map(([share, y]) => [share * radius, y]);
  const sides = site.segments(18);
  const base = widened([[1, footOf(site, obstacle)], ...BASE]);
  turned(stone, ASHLAR, { foot: point(x, 0, z), profile: base, sides, touchUp: stained });

  const isWhole = height >= WHOLE;
  const top = isWhole ? height + CAPITAL[0][1] : height;
  const drums = Math.ceil((top - SHAFT.from) / DRUM);
  const centre = point(x, 0, z);
  for (let drum = 0; drum < drums; drum++) {
    const isBroken = !isWhole && drum === drums - 1;
    centre.add(point(random.between(-0.04, 0.04), 0, random.between(-0.04, 0.04)));
    addSheet(stone, 2 * FLUTES, 3, weathered(ASHLAR, random, 0.14), (vertex, u, v) => {
      const row = Math.round(v * 3);
      const isFlute = Math.round(u * 2 * FLUTES) % 2 === 1;
      const y = lerp(SHAFT.from, top, (drum + [0, 0.06, 0.99, 1][row]) / drums);
      const reach = row === 3 ? 0 : radius * lerp(SHAFT.foot, SHAFT.head, y / WHOLE) * (isFlute ? 0.9 : 1);
      const { at } = vertex;
      at.setFromCylindricalCoords(reach * (row === 0 ? 0.95 : 1), u * TAU, y);
      if (isBroken && row > 1) at.y += 0.35 * at.x * Math.sin(z) + 0.25 * noise(at.x * 3 + x, z, at.z * 3);
      at.add(centre);
      vertex.colour.multiplyScalar((isFlute ? 0.5 : 1.15) * (row === 0 ? 0.35 : 1));
      stained(vertex, u, v);
    });
  }
  if (!isWhole) return;
  turned(stone, ASHLAR, {
    foot: point(centre.x, height, centre.z),
    profile: widened(CAPITAL),
    sides,
    touchUp: stained,
  });
  const lying = (y: number, from: number, to: number): Vector3[] =>
    [from, to].map((along) => point(centre.x, y, centre.z + along));
  layStone(site, random, { path: lying(height - 0.18, -0.88, 0.88), width: 1.76, thickness: 0.36 });
  if (random.chance(0.6))
    layStone(site, random, { path: lying(height + 0.4, -1.7, 1), width: 1.1, thickness: 0.8 });
}
