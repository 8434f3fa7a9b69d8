import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import type { Patch } from '@/waters/relief';
import { addCopy, type SceneryBuilder } from '../shapes/sheets';
import { halo } from '../shapes/halo';
import { point } from '../shapes/sweep';
import type { Site } from '../Site';
import { createTuft } from './blades';
import { createLily, createPad } from './lilies';
import { farPadsOf, farReedsOf, LILY_RAFT, NEAR_PADS, NEAR_REEDS, REED_WALL } from './reedPatches';
import { isApart, scatter } from './scatter';

const NEAR_TUFT = { blades: 16, cattails: 2, joints: 5, radius: 0.3, foot: -0.6, top: 1.45, width: 0.034 };
const FAR_TUFT = { blades: 13, cattails: 1, joints: 3, radius: 0.6, foot: -0.5, top: 1.7, width: 0.055 };
const BED_TUFTS = 14;
const PADS = { near: 11, far: 30, sizes: [0.15, 0.34], flowering: 0.07 } as const;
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
  for (const [x, z, radius] of farReedsOf(site.water))
    plant([x, z, (radius * site.segments(100)) / 100], site.count(BED_TUFTS), far);
  for (const patch of REED_WALL) plant(patch, site.segments(7), far);
}

function floatPads(site: Site, random: Random): void {
  const pads = [0, 1, 2].map(() => createPad(random, site.segments(14)));
  const lily = createLily();
  const counted = [
    ...NEAR_PADS.map((patch) => [patch, PADS.near * patch[2]] as const),
    ...LILY_RAFT.map((patch) => [patch, site.segments(9 * patch[2] ** 2)] as const),
    ...farPadsOf(site.water).map((patch) => [patch, site.count(PADS.far)] as const),
  ];
  for (const [patch, count] of counted) {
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
