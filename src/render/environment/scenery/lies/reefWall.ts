// The reef's lies, as the skiff sees them.
import { Random } from '@/maths/random';
import { GOLDEN_ANGLE, lerp, TAU } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Point } from '@/waters/types';
import { createCorals } from '../dressing/corals';
import { addReef, CORAL_TINTS } from '../dressing/reef';
import { addCopy, addSheet, type SceneryBuilder, sceneryBuilder } from '../shapes/sheets';
import type { Site } from '../Site';

const ANEMONE_TINTS = [CORAL_TINTS[1], [0.2, 1, 0.45]] as const;
const TENTACLES = 12;

/** A star of tentacles that glow toward their tips. */
function createAnemone(): SceneryBuilder {
  const anemone = sceneryBuilder();
  addSheet(anemone, 2 * TENTACLES, 1, { colour: [0.6, 0.6, 0.6], figure: 0.8 }, (vertex, u, v) => {
    const isTip = v === 0 && Math.round(2 * TENTACLES * u) % 2 === 0;
    vertex.at.setFromCylindricalCoords((1 - v) * (isTip ? 0.72 : 0.5), u * TAU, isTip ? 0.9 : 0.6);
    vertex.grain.set(vertex.at.x, vertex.at.z);
    vertex.glow = isTip ? 2.6 : 1.1 * (1 - v);
    vertex.sway = isTip ? 0.1 : 0;
  });
  return anemone;
}

export function addReefLies(site: Site): void {
  addReef(site);
  const random = new Random(53);
  const corals = createCorals(random);
  function plant(
    lie: Point,
    [near, far]: readonly [number, number],
    onHigh: number,
    models: readonly SceneryBuilder[],
    tints: typeof CORAL_TINTS,
  ): void {
    const count = site.count(onHigh);
    for (let index = 0; index < count; index++) {
      const out = lerp(near, far, Math.sqrt(index / count));
      const [x, z] = [
        lie.x + out * Math.sin(index * GOLDEN_ANGLE),
        lie.z + out * Math.cos(index * GOLDEN_ANGLE),
      ];
      const depth = bedDepthAt(site.water, x, z);
      const scale = Math.min(random.between(1, 1.6), 0.6 * depth);
      const placing = { x, y: -depth, z, scale, turn: random.between(0, TAU), tint: random.pick(tints) };
      addCopy(site.builders.leaves, random.pick(models), placing);
    }
  }
  for (const lie of site.water.lies) {
    if (lie.id === 'coral-garden') plant(lie, [0, 6], 56, corals, CORAL_TINTS);
    if (lie.id === 'anemone-bed') plant(lie, [0, 6], 37, [createAnemone()], ANEMONE_TINTS);
    if (lie.id === 'blue-hole') plant(lie, [10.6, 11.6], 22, corals, CORAL_TINTS);
  }
}
