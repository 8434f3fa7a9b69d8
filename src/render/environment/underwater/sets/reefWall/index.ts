import { smoothstep } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Vertex } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Obstacle } from '@/waters/types';
import { addPillar } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addFarShape, addSchool } from '../../kit/shoals';
import type { DeepSet } from '../types';
import { dressAnemoneBed, dressBlueHole, dressCoralGarden, dressPinnacle, dressWall } from './lies';

/** What stands on the shelf has only a short foot, which the sea has undercut. */
function addReefRock(plot: Plot, { x, z, radius }: Obstacle): void {
  const radiusAt = (angle: number, _rise: number, y: number): number =>
    radius *
    (1 + 0.12 * Math.max(y, -1.5) + 0.2 * noise(2 * Math.sin(angle) + x, 1.5 * y, 2 * Math.cos(angle) + z));
  addPillar(plot, plot.stone, plot.set.rock, { x, z, radiusAt, sides: plot.segments(20), crust: 0.9 });
}

/** The head of the bay is bare, dark rock up to the shelf, so that it frames the picture when the eye is close along it. */
function shadeHeadOfBay({ at, colour, grain }: Vertex): void {
  const share = smoothstep(9, 6.5, Math.abs(at.x + 2.5)) * smoothstep(4.5, 3, Math.abs(at.z + 1.6));
  colour.multiplyScalar(1 - 0.6 * share);
  grain.y = Math.max(grain.y, share);
}

/** Rays and rivers of fish, out in the blue that the wall looks onto. */
function dressBlue(plot: Plot): void {
  addFarShape(plot, 'ray', { centre: point(14, -5, -21), radii: [8, 3], length: 4.6 });
  addFarShape(plot, 'ray', { centre: point(18, -8, -25), radii: [7, 5], length: 4.2 });
  addFarShape(plot, 'ray', { centre: point(-20, -6, -20), radii: [8, 2.5], length: 4.4 });
  addFarShape(plot, 'shark', { centre: point(3, -9, -34), radii: [12, 8], length: 6, speed: -0.9 });
  for (const y of [-5, -11.5]) {
    addSchool(plot, {
      centre: point(3, y, -18),
      radii: [11, 3.4],
      count: 290,
      length: 0.27,
      colour: [0.8, 1, 1.1],
      depth: 1.4,
      spread: 1.1,
      strung: 0.6,
    });
  }
}

export const REEF_WALL: DeepSet = {
  bed: { colour: [0.3, 0.29, 0.25], figure: 0.8, fine: 1, touchUp: shadeHeadOfBay },
  rock: { colour: [0.3, 0.3, 0.25], figure: 0.5, glow: 0.02 },
  lies: {
    wall: dressWall,
    'coral-garden': dressCoralGarden,
    'anemone-bed': dressAnemoneBed,
    pinnacle: dressPinnacle,
    'blue-hole': dressBlueHole,
  },
  atLarge: dressBlue,
  forms: { coralRock: addReefRock, islet: addReefRock, boulder: addReefRock },
};
