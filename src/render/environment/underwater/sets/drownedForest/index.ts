import { point } from '@/render/environment/scenery/shapes/sweep';
import { fromNearestLie, ringRound } from '../../kit/around';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addWeedyDock } from '../../kit/strands';
import type { DeepSet } from '../types';
import { dressDuckweed, dressFallenTrunk, dressGreatRoots, dressOldCreek, dressStumpField } from './lies';
import { addTree, BEARD } from './trees';
import { addThicket } from './woodland';

/** A bole's radius, as a share of its swelling at the surface. */
const BOLE = 0.7;

function* dressForest(plot: Plot): Generator<void> {
  const feet = ringRound(plot, { x: 0, z: -5 }, 16, 50, 70);
  yield* addThicket(
    plot,
    feet.filter((foot) => fromNearestLie(plot, foot) > 14),
  );
  addSchool(plot, {
    centre: point(-3, -6, -16),
    radii: [4, 15],
    count: 280,
    length: 0.26,
    colour: [0.25, 0.22, 0.14],
    depth: 1.6,
    strung: 0.3,
  });
}

export const DROWNED_FOREST: DeepSet = {
  bed: {
    colour: [0.075, 0.058, 0.032],
    figure: 0.6,
    fine: 0.45,
    // Its banks are silt, however steep.
    touchUp: ({ grain }, normal) => grain.set(grain.x + 1.5 * (1 - normal.y), 0.6 * grain.y),
  },
  rock: { colour: [0.11, 0.095, 0.06], figure: 0.4 },
  lies: {
    'old-creek': dressOldCreek,
    'fallen-trunk': dressFallenTrunk,
    'great-roots': dressGreatRoots,
    duckweed: dressDuckweed,
    'stump-field': dressStumpField,
  },
  atLarge: dressForest,
  dock: (plot) => addWeedyDock(plot, BEARD),
  forms: {
    deadTree: (plot, { x, z, radius }) =>
      addTree(plot, { x, z, radius: BOLE * radius, collar: 0.85 * radius }),
  },
};
