import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { offMoonPath } from '@/waters/obstacles';
import type { Patch } from '@/waters/relief';
import type { Point } from '@/waters/types';
import { addCopy, type SceneryBuilder } from '../shapes/sheets';
import { halo } from '../shapes/halo';
import { point } from '../shapes/sweep';
import type { Site } from '../Site';
import { createTuft } from './blades';
import { createLily, createPad } from './lilies';
import { isApart, scatter } from './scatter';

/** Placed by hand to frame the start, and clear of the skiff and the first cast. */
const NEAR_REEDS: Patch[] = [
  [-5.2, -2.2, 0.8],
  [-6.9, -4, 1],
  [-6, 1.6, 0.9],
  [-10.6, -2.6, 1.3],
  [3.4, -1.1, 0.2],
  [6.7, -3.4, 0.8],
  [7.1, -7, 0.9],
  [7.4, 1.2, 1.1],
];
const NEAR_PADS: Patch[] = [
  [-4.7, -4.4, 1.5],
  [-4.4, 1.4, 1.2],
  [2.9, 1.4, 1],
  [-8.4, -7.4, 2],
  [8.6, -5, 1.6],
  [-1.5, 7, 2.2],
];
/** On the banks that rise out of the basin, where they are seen against the moon. */
const BANK_REEDS: Point[] = [
  { x: -18.8, z: -19 },
  { x: -21, z: -16.4 },
  { x: -26.6, z: -18 },
  { x: 22, z: -28.6 },
  { x: 26, z: -23.6 },
  { x: 28, z: -28 },
  { x: -12, z: -52 },
  { x: -40, z: -38 },
];
const WHOLE_WATER: Patch = [0, 0, 68];
const NEAR_TUFT = { blades: 16, cattails: 2, joints: 5, radius: 0.3, foot: -0.6, top: 1.45, width: 0.034 };
const FAR_TUFT = { blades: 13, cattails: 1, joints: 3, radius: 0.6, foot: -0.5, top: 1.7, width: 0.055 };
const BEDS = { count: 30, tufts: 14, radius: 2.3, deepest: 1.05, apart: 7, clearOfStart: 12 };
const PADS = {
  rafts: 26,
  each: 30,
  radius: 2.3,
  deepest: 2.4,
  sizes: [0.15, 0.34],
  flowering: 0.07,
} as const;
const FIREFLY = { colour: [0.75, 1, 0.3], glow: 1.3 } as const;

function plantReeds(site: Site, random: Random): void {
  const { leaves, halos } = site.builders;
  const plant = (patch: Patch, count: number, tufts: SceneryBuilder[]): void => {
    for (const at of scatter(random, patch, count, (x, z) => site.isOpenWater(x, z, 0.25))) {
      addCopy(leaves, random.pick(tufts), {
        ...at,
        turn: random.between(0, TAU),
        scale: random.between(0.75, 1.15),
      });
    }
    for (const { x, z } of scatter(random, patch, 2)) {
      halo(
        halos,
        { ...FIREFLY, sway: random.between(0.25, 0.6) },
        point(x, random.between(0.7, 1.9), z),
        0.11,
      );
    }
  };
  const near = [0, 1, 2].map(() =>
    createTuft(random, { ...NEAR_TUFT, joints: site.segments(NEAR_TUFT.joints + 1) }),
  );
  for (const patch of NEAR_REEDS) plant(patch, 1 + site.segments(6 * patch[2]), near);

  const far = [0, 1, 2].map(() =>
    createTuft(random, { ...FAR_TUFT, joints: site.segments(FAR_TUFT.joints) }),
  );
  const beds = scatter(
    new Random(8),
    WHOLE_WATER,
    BEDS.count,
    (x, z, others) =>
      site.water.depthAt(x, z) < BEDS.deepest &&
      Math.hypot(x, z) > BEDS.clearOfStart &&
      offMoonPath(x, z) &&
      isApart(x, z, others, BEDS.apart),
  );
  for (const { x, z } of [...BANK_REEDS, ...beds])
    plant([x, z, (BEDS.radius * site.segments(100)) / 100], site.count(BEDS.tufts), far);
}

function floatPads(site: Site, random: Random): void {
  const pads = [0, 1, 2].map(() => createPad(random, site.segments(14)));
  const lily = createLily();
  const suits = (x: number, z: number): boolean =>
    site.water.depthAt(x, z) < PADS.deepest && Math.hypot(x, z) > 11;
  const rafts = scatter(new Random(9), [0, 0, 55], PADS.rafts, suits).map(({ x, z }): Patch => [
    x,
    z,
    PADS.radius,
  ]);
  for (const patch of [...NEAR_PADS, ...rafts]) {
    const count = NEAR_PADS.includes(patch) ? 11 * patch[2] : site.count(PADS.each);
    for (const at of scatter(
      random,
      patch,
      count,
      (x, z, others) => isApart(x, z, others, 0.42) && site.isOpenWater(x, z, 0.3),
    )) {
      const tone = random.between(0.7, 1.2);
      const tint = [tone * random.between(0.8, 1.6), tone, tone] as const;
      const placing = { ...at, turn: random.between(0, TAU), scale: random.between(...PADS.sizes), tint };
      addCopy(site.builders.leaves, random.pick(pads), placing);
      if (random.chance(PADS.flowering)) addCopy(site.builders.leaves, lily, { x: at.x + 0.15, z: at.z });
    }
  }
}

/** Reeds with fireflies over them, and rafts of lily pads. */
export function addReedBeds(site: Site): void {
  plantReeds(site, new Random(14));
  floatPads(site, new Random(15));
}
