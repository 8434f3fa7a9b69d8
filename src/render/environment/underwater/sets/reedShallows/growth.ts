// What grows all over the Reed Shallows.
import type { Vector3 } from 'three';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { isApart } from '@/render/environment/scenery/dressing/scatter';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Patch } from '@/waters/relief';
import type { Point } from '@/waters/types';
import { addLily, addReed, addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addMilfoil, addPondweed, type Weed } from '../../kit/waterweeds';

export const GRASS: Rgb = [0.09, 0.23, 0.035];
const PONDWEED: Rgb = [0.19, 0.25, 0.035];
const MILFOIL: Rgb = [0.07, 0.2, 0.05];
/** Higher levels have more tufts already, so each tuft stays at about nine blades. */
const BLADES = { high: 10, medium: 15, low: 20 };

export function* plantReeds(plot: Plot, [x, z, radius]: Patch, stems: number): Generator<void> {
  for (const foot of plot.scatter({ x, z }, radius, stems)) yield addReed(plot, foot);
}

/** Their stems gather toward a few crowns on the bed. */
export function* plantLilies(plot: Plot, [x, z, radius]: Patch, pads: number): Generator<void> {
  const placed: Vector3[] = [];
  for (const at of plot.scatter({ x, z }, radius, pads)) {
    if (!isApart(at.x, at.z, placed, 0.33) || !plot.isOpenWater(at.x, at.z)) continue;
    placed.push(at);
    const crown = plot.jitter(0.2).add(at.clone().divideScalar(1.4).round().multiplyScalar(1.4));
    yield addLily(plot, at, plot.onBed(crown.x, crown.z), plot.random.between(0.19, 0.38));
  }
}

/** A stand that is tallest in its middle, where it reaches `share` of the way to the surface. */
function* plantStand(
  plot: Plot,
  weed: Weed,
  colour: Rgb,
  [x, z, radius]: Patch,
  stems: number,
  share: number,
): Generator<void> {
  for (const foot of plot.scatter({ x, z }, radius, stems)) {
    const out = Math.hypot(foot.x - x, foot.z - z) / radius;
    yield weed(plot, foot, -foot.y * share * (1 - 0.45 * out) * plot.random.between(0.65, 1.15), colour);
  }
}

export const plantPondweed = (plot: Plot, patch: Patch, share = 0.95): Generator<void> =>
  plantStand(plot, addPondweed, PONDWEED, patch, 18 * patch[2], share);

export const plantMilfoil = (plot: Plot, patch: Patch, share = 0.6): Generator<void> =>
  plantStand(plot, addMilfoil, MILFOIL, patch, 16 * patch[2], share);

/** Eelgrass in drifts, with lanes of bare ground between. */
export function* sowGrass(plot: Plot, centre: Point, radius: number, tries: number): Generator<void> {
  const lushness = ({ x, z }: Vector3): number => 0.25 + 2 * noise(x * 0.4, 2, z * 0.4);
  for (const foot of plot.scatter(centre, radius, tries, (at) => (at.y < -1.1 ? lushness(at) : 0))) {
    const height = Math.min(0.75 + 1.7 * plot.random.next() ** 3, -0.85 * foot.y);
    yield addTuft(plot, foot, { colour: GRASS, blades: BLADES[plot.quality.level], height, width: 0.036 });
  }
}

export function addFry(plot: Plot, centre: Vector3, radii: readonly [number, number], count: number): void {
  const speed = plot.random.pick([-0.3, 0.3]);
  addSchool(plot, {
    centre,
    radii,
    count,
    speed,
    length: 0.13,
    depth: 1.3,
    strung: 0.22,
    colour: [0.62, 0.64, 0.58],
  });
}
