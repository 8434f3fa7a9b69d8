import type { Mesh } from 'three';
import { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import type { Quality } from '@/render/core/quality';
import { createTuft } from '@/render/environment/scenery/dressing/blades';
import { scatter } from '@/render/environment/scenery/dressing/scatter';
import { meshOf } from '@/render/environment/scenery/materials';
import { addCopy, sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { THICKET_RADIUS } from '@/waters/deerBanks';
import type { Point } from '@/waters/types';
import type { Ground } from './Ground';

const CANE = { blades: 12, cattails: 0, joints: 2, radius: 0.5, foot: -0.1, top: 2.6, width: 0.11 };
const TUFTS_EACH = 26;
/** How tall a tuft at the rim is, against one in the middle. */
const AT_RIM = 0.65;

/** Cane that stands taller than a stag, for the herd to vanish into. */
export function thicketMesh(thickets: readonly Point[], ground: Ground, quality: Quality): Mesh {
  const random = new Random(3);
  const tufts = [0, 1, 2].map(() => createTuft(random, CANE));
  const builder = sceneryBuilder();
  for (const middle of thickets) {
    for (const { x, z } of scatter(random, [middle.x, middle.z, THICKET_RADIUS], TUFTS_EACH)) {
      const out = Math.hypot(x - middle.x, z - middle.z) / THICKET_RADIUS;
      const scale = lerp(1.1, AT_RIM, out ** 2);
      addCopy(builder, random.pick(tufts), {
        x,
        y: ground.heightAt(x, z),
        z,
        turn: random.between(0, TAU),
        scale,
      });
    }
  }
  return meshOf('leaves', builder, quality);
}
