// The narrows' lies, as the skiff sees them. The set below carries on from the same places.
import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { lookOf } from '@/render/environment/lake/looks';
import type { Point } from '@/waters/types';
import { scatter } from '../dressing/scatter';
import { spanPiers } from '../forms/arch';
import { layStone } from '../forms/masonry';
import { noise } from '../shapes/noise';
import { addSheet } from '../shapes/sheets';
import { point } from '../shapes/sweep';
import type { Site } from '../Site';

/** They fill the gaps in the colonnade, and are low enough for the skiff to ride over. */
export const COLUMNS_AWASH: readonly Point[] = [
  { x: 8.6, z: 1.5 },
  { x: 8.6, z: 14.5 },
  { x: -6.6, z: -7.2 },
];
export const OYSTER_ROCKS: readonly Point[] = [
  { x: -20.2, z: -7.6 },
  { x: -23.4, z: -5.8 },
  { x: -17.2, z: -9.2 },
  { x: -25.2, z: -3 },
];

function addOysterRock(site: Site, { x, z }: Point): void {
  const [sides, rows] = [site.segments(18), site.segments(6)];
  addSheet(site.builders.stone, sides, rows, { colour: [0.3, 0.3, 0.27], figure: 1.1 }, (vertex, u, v) => {
    const { at, colour } = vertex;
    const isShell = (Math.round(u * sides) % sides) % 2 === Math.round(v * rows) % 2;
    at.setFromCylindricalCoords(1.5 * (1 - v), u * TAU, 0.75 * Math.sqrt(v) - 0.45).add(point(x, 0, z));
    at.y += 0.2 * noise(2 * at.x, 0, 2 * at.z);
    colour.multiplyScalar(isShell && v < 1 ? 2.4 : 0.5);
  });
}

/** The tips of the meadow, combed out along the surface. */
function addEelgrassTips(site: Site, { x, z }: Point): void {
  const random = new Random(44);
  const isThick = (east: number, south: number): boolean => noise(east * 0.45, 8, south * 0.45) > -0.1;
  for (const root of scatter(random, [x, z - 0.8, 6.5], site.count(520), isThick)) {
    const [length, slant] = [random.between(0.9, 2), random.between(-0.25, 0.25)];
    const colour = [0.2, random.between(0.28, 0.46), 0.08] as const;
    addSheet(site.builders.leaves, 1, 1, { colour, afloat: true, figure: 0, glow: 0.06 }, (vertex, u, v) => {
      vertex.at.set(root.x + slant * v + (u - 0.5) * 0.09 * (1 - 0.7 * v), 0.03, root.z + length * v);
      vertex.sway = 0.12 * v;
    });
  }
}

/** A band of broken water. `along` and `across` run from its middle to its end and to its edge. */
function addRace(site: Site, middle: Point, along: Point, across: Point): void {
  const paint = { colour: lookOf(site.water.id).surface.foam, figure: 0, sway: 0.5 };
  addSheet(site.builders.foam, 10, 2, paint, ({ at, grain }, u, v) => {
    const [far, aside] = [2 * u - 1, 1 - 2 * v + 0.7 * noise(5 * u, middle.x, middle.z)];
    at.set(middle.x + far * along.x + aside * across.x, 0, middle.z + far * along.z + aside * across.z);
    grain.x = v === 0.5 ? 1.05 * (1 - far ** 4) : 0;
  });
}

export function addNarrowsLies(site: Site): void {
  spanPiers(site);
  for (const { x, z } of COLUMNS_AWASH) {
    const path = [point(x, -0.14, z - 1.05), point(x, -0.08, z + 1.05)];
    layStone(site, site.randomAt(x, z), { path, width: 2.1, thickness: 0.42 });
  }
  for (const rock of OYSTER_ROCKS) addOysterRock(site, rock);
  for (const { id, x, z } of site.water.lies) {
    if (id === 'eelgrass') addEelgrassTips(site, { x, z });
    if (id === 'tide-rip')
      for (const south of [-2.4, 0, 2.4])
        addRace(site, { x, z: z + south }, { x: 7, z: 1 }, { x: 0, z: 1.1 });
    if (id === 'arch')
      for (const east of [-3, 3]) addRace(site, { x: x + east, z }, { x: 0, z: 7 }, { x: -1.1, z: 0 });
  }
}
