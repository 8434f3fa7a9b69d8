import { point } from '@/render/environment/scenery/shapes/sweep';
import { addProcession } from '../../kit/giants';
import { addMedusa, LIVING } from '../../kit/livingLight';
import { isClearOfLies, liftedOff, openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import type { DeepSet } from '../types';
import { addBasaltTower } from './basalt';
import { dressBasaltStair } from './basaltStair';
import { dressBlackSmokers } from './blackSmokers';
import { addMonolithRoot } from './monoliths';
import { dressSeaLilies } from './seaLilies';
import { dressThroat } from './throat';
import { dressWhaleFall } from './whaleFall';

const FUNNEL = { x: 0, z: -6 };

/** Steeples rank behind rank up the funnel, great slow bells, and whales that pass close in the last of the light. */
function* dressAtLarge(plot: Plot): Generator<void> {
  const { random } = plot;
  for (const at of openRing(plot, FUNNEL, 14, 40, 44))
    if (isClearOfLies(plot, at, 12.5)) yield* addBasaltTower(plot, at, random.between(6, 13), 0.5);
  for (const at of openRing(plot, FUNNEL, 14, 34, 16))
    if (isClearOfLies(plot, at, 9))
      yield addMedusa(
        plot,
        liftedOff(plot, at, 18, 6),
        0.4 + 1.3 * random.next() ** 2,
        random.pick([LIVING.ice, LIVING.violet]),
      );
  const centre = point(FUNNEL.x, -9.5, FUNNEL.z);
  addProcession(plot, 'whale', {
    centre,
    radius: 9,
    count: 3,
    length: 16,
    standOff: 12,
    speed: 1.1,
    spread: 1,
  });
}

export const ABYSS: DeepSet = {
  bed: { colour: [0.06, 0.08, 0.1], figure: 0.5, fine: 1.6 },
  rock: { colour: [0.1, 0.125, 0.16], figure: 0.4 },
  lies: {
    throat: dressThroat,
    'whale-fall': dressWhaleFall,
    'black-smokers': dressBlackSmokers,
    'sea-lilies': dressSeaLilies,
    'basalt-stair': dressBasaltStair,
  },
  atLarge: dressAtLarge,
  forms: { monolith: addMonolithRoot },
};
