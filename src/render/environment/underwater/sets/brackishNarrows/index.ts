import { point } from '@/render/environment/scenery/shapes/sweep';
import { ringRound } from '../../kit/around';
import type { Plot } from '../../kit/Plot';
import { addFarShape, addSchool } from '../../kit/shoals';
import { addWeedyDock } from '../../kit/strands';
import type { DeepSet } from '../types';
import { dressEelgrass, dressOysterLedge, dressTideRip } from './flats';
import { addColumn } from './masonry';
import { addPierFooting, dressArch, dressDrownedColumns } from './street';
import { addWisp, WRACK } from './weed';

/** The height at which the river's water lies on the sea's. */
const HALOCLINE = -3.1;
/** A shaft's radius, as a share of the plinth's that stands on it at the surface. */
const SHAFT = 0.9;

function* dressNarrows(plot: Plot): Generator<void> {
  const { random } = plot;
  for (const lie of plot.water.lies) {
    for (const from of ringRound(plot, lie, 4, 13, 16).filter(({ y }) => y < HALOCLINE - 1)) {
      const way = point(random.between(-3, 3), 0, random.between(5, 9));
      from.addScaledVector(way, -0.5).setY(HALOCLINE + random.between(-0.2, 0.2));
      addWisp(plot, from, way, random.between(0.25, 0.5), [0.25, 0.3, 0.14]);
    }
    for (let y = -1.7, turn = 1; y > plot.bedY(lie.x, lie.z) + 2; y -= 3.6, turn = -turn) {
      yield addSchool(plot, {
        centre: point(lie.x + 0.5, y, lie.z),
        radii: [4.6, 8],
        count: 190,
        length: 0.15,
        colour: [0.75, 0.85, 0.8],
        spread: 0.8,
        strung: 0.6,
        speed: 0.6 * turn,
      });
    }
  }
  addFarShape(plot, 'whale', { centre: point(1, -5, -8), radii: [3, 34], length: 7, speed: 0.9 });
}

export const BRACKISH_NARROWS: DeepSet = {
  bed: { colour: [0.22, 0.22, 0.16], figure: 0.6, fine: 0.7 },
  rock: { colour: [0.17, 0.18, 0.15], figure: 0.5 },
  lies: {
    'drowned-columns': dressDrownedColumns,
    arch: dressArch,
    'oyster-ledge': dressOysterLedge,
    eelgrass: dressEelgrass,
    'tide-rip': dressTideRip,
  },
  atLarge: dressNarrows,
  dock: (plot) => addWeedyDock(plot, WRACK),
  forms: {
    column: (plot, { x, z, radius }) => addColumn(plot, { x, z, radius: SHAFT * radius }),
    archPier: addPierFooting,
  },
};
