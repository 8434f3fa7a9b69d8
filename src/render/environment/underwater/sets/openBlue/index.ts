import type { Vector3 } from 'three';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { addButtress } from '../../kit/buttresses';
import { addWhips } from '../../kit/corals';
import { UP } from '../../kit/forms';
import { addProcession } from '../../kit/giants';
import { isClearOfLies, openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import type { DeepSet } from '../types';
import { dressBaitBall, dressBuoyChain, dressRaftsShadow, dressSeamount } from './lies';
import { moorBuoy } from './moorings';
import { addOutcrop } from './outcrops';
import { dressWeedLine } from './weed';
import { addWreck } from './wreck';

const MIDDLE = { x: 0, z: -2 };

/** Metres past which a school is a smudge that is not worth its triangles. */
const SCHOOL_RANGE = 21;

/** The water is left empty, so that what passes through it looks as large as it is. */
function* dressAtLarge(plot: Plot): Generator<void> {
  const at = (depth: number): Vector3 => point(MIDDLE.x, -depth, MIDDLE.z);
  addProcession(plot, 'whale', {
    centre: at(7),
    radius: 27,
    count: 3,
    length: 25,
    standOff: 21,
    speed: 1.1,
    spread: 2,
  });
  addProcession(plot, 'ray', {
    centre: at(4),
    radius: 25,
    count: 5,
    length: 4,
    standOff: 22,
    speed: -0.8,
    spread: 2,
    strung: 0.2,
  });
  for (const shoal of plot.shoals)
    if (shoal.silhouette === 'minnow') shoal.range = Math.min(shoal.range, SCHOOL_RANGE);
  yield* addWreck(plot, plot.onBed(-8, 15), 3.05);
  for (const foot of openRing(plot, MIDDLE, 9, 40, 18))
    if (isClearOfLies(plot, foot, 9)) yield addOutcrop(plot, foot, 0.8 + 2 * plot.random.next() ** 2);
  for (const foot of plot.scatter(MIDDLE, 36, 150))
    yield addWhips(plot, foot, UP, plot.random.between(0.5, 1.1), [0.2, 0.12, 0.06]);
}

export const OPEN_BLUE: DeepSet = {
  // Nearly the water's own colour, so that from above there seems to be no bottom.
  bed: { colour: [0.03, 0.052, 0.085], figure: 0.45, fine: 2 },
  rock: { colour: [0.06, 0.07, 0.09], figure: 0.4 },
  lies: {
    'rafts-shadow': dressRaftsShadow,
    seamount: dressSeamount,
    'weed-line': dressWeedLine,
    'buoy-chain': dressBuoyChain,
    'bait-ball': dressBaitBall,
  },
  atLarge: dressAtLarge,
  forms: { buoy: moorBuoy, altar: (plot, altar) => void addButtress(plot, altar) },
};
