import { Color } from 'three';
import { smoothstep } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Vertex } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { TWILIGHT as WATER } from '@/waters/twilight';
import { addProcession } from '../../kit/giants';
import { addMedusa } from '../../kit/livingLight';
import { isClearOfLies, liftedOff, openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import type { DeepSet } from '../types';
import { dressLavaCaves } from './lavaCaves';
import { BELLS, dressCanyon, dressColdSeep, dressJellyBloom, dressSpongeRidge } from './lies';
import { addWall } from './walls';

const MAT = new Color(0.17, 0.26, 0.27);
const SEEPS = WATER.lies.filter(({ id }) => id === 'cold-seep');

/** White mats grow on the mud round a seep. */
function growMats(vertex: Vertex): void {
  const { x, z } = vertex.at;
  for (const seep of SEEPS) {
    const cover =
      smoothstep(11, 7, Math.hypot(x - seep.x, z - seep.z)) *
      smoothstep(0.05, 0.3, noise(0.6 * x, 3, 0.6 * z));
    vertex.colour.lerp(MAT, cover);
    vertex.glow += 0.12 * cover;
  }
}

function* dressAtLarge(plot: Plot): Generator<void> {
  const { random } = plot;
  for (const at of openRing(plot, { x: 0, z: -3 }, 12, 40, plot.segments(30)))
    if (at.y < -12 && isClearOfLies(plot, at, 7))
      yield addMedusa(plot, liftedOff(plot, at, 11, 3), 0.3 + random.next() ** 4, random.pick(BELLS));
  const centre = point(0, -5, -4);
  addProcession(plot, 'whale', {
    centre,
    radius: 24,
    count: 2,
    length: 16,
    standOff: 18,
    speed: -1,
    spread: 1,
  });
}

export const TWILIGHT: DeepSet = {
  bed: { colour: [0.04, 0.05, 0.075], figure: 0.5, fine: 1.6, touchUp: growMats },
  rock: { colour: [0.06, 0.07, 0.1], figure: 0.4 },
  lies: {
    canyon: dressCanyon,
    'lava-caves': dressLavaCaves,
    'sponge-ridge': dressSpongeRidge,
    'jelly-bloom': dressJellyBloom,
    'cold-seep': dressColdSeep,
  },
  atLarge: dressAtLarge,
  forms: { spire: addWall, altar: addWall },
};
