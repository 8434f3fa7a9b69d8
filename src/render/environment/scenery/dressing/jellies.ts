import { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { Patch } from '@/waters/relief';
import type { Point } from '@/waters/types';
import { addCopy, addSheet, type Paint, type SceneryBuilder, sceneryBuilder } from '../shapes/sheets';
import { halo } from '../shapes/halo';
import { point } from '../shapes/sweep';
import type { Site } from '../Site';
import { isApart, scatter } from './scatter';

const JELLY: Paint = { colour: [0.5, 0.5, 0.5], afloat: true, figure: 0.01, sway: 0.12 };
const TINTS: readonly Rgb[] = [
  [0.1, 0.8, 1],
  [0.15, 0.45, 1],
  [0.55, 0.3, 1],
];
const BELL = { ribs: 8, rows: 3 };
const TENTACLES = { count: 7, length: 5.5, width: 0.1, joints: 4 };
const BLOOMS: readonly { patch: Patch; count: number; gap: number }[] = [
  { patch: [0, -3, 16], count: 8, gap: 6 },
  { patch: [0, 0, 58], count: 30, gap: 6 },
];

/** A jellyfish with a bell of radius 1, trailing its tentacles to one side. */
function createJelly(random: Random): SceneryBuilder {
  const jelly = sceneryBuilder();
  addSheet(jelly, 2 * BELL.ribs, BELL.rows, JELLY, (vertex, u, v) => {
    const isRib = Math.round(u * 2 * BELL.ribs) % 2 === 0;
    vertex.at.setFromSphericalCoords(v === 0 && isRib ? 1.08 : 1, (1 - v) * 1.6, u * TAU);
    vertex.glow = v === 0 ? 1.7 : v === 1 ? 1.2 : isRib ? 0.55 : 0.08;
  });
  for (let tentacle = 0; tentacle < TENTACLES.count; tentacle++) {
    const root = point(0, 0, 0).setFromCylindricalCoords(0.75, (tentacle / TENTACLES.count) * TAU, 0);
    const length = TENTACLES.length * random.between(0.6, 1);
    addSheet(jelly, 1, TENTACLES.joints, { ...JELLY, figure: 0 }, (vertex, u, v) => {
      const curl = 0.3 * v * Math.sin(v * 7 + tentacle * 2);
      vertex.at
        .set((u - 0.5) * TENTACLES.width * (1 - v) + curl, -length * v * 0.7, length * v * v * 0.6)
        .add(root);
      vertex.glow = lerp(0.8, 0.05, v);
      vertex.sway += 0.15 * v * Math.sin(v * 5 + tentacle);
    });
  }
  return jelly;
}

/** Blooms of jellyfish just under the surface, thickest at `crowd`, and sparks that drift about the spires. */
export function addJellies(site: Site, crowd: Point): void {
  const random = new Random(72);
  const jelly = createJelly(random);
  const { leaves, halos } = site.builders;
  const thickest = { patch: [crowd.x, crowd.z, 5] as Patch, count: 26, gap: 1 };
  for (const { patch, count, gap } of [...BLOOMS, thickest]) {
    for (const bloom of scatter(random, patch, count, (x, z, others) => isApart(x, z, others, gap))) {
      const [tint, turn] = [random.pick(TINTS), random.between(0, TAU)];
      for (const { x, z } of scatter(random, [bloom.x, bloom.z, 2], site.count(4), (x, z) =>
        site.isOpenWater(x, z, 0.6),
      )) {
        addCopy(leaves, jelly, {
          x,
          y: -random.between(0.6, 1.6),
          z,
          tint,
          turn,
          scale: random.between(0.18, 0.42),
        });
      }
    }
  }
  for (const { x, z, radius, height } of site.water.obstacles) {
    for (const spark of scatter(random, [x, z, radius * 2], 4)) {
      const paint = { colour: random.pick(TINTS), glow: 1.4, sway: random.between(0.2, 0.7) };
      halo(halos, paint, point(spark.x, random.between(0.5, 1 + height * 0.4), spark.z), 0.2);
    }
  }
}
