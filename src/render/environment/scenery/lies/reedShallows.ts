import { addReedBeds } from '../dressing/reedBeds';
import type { Paint } from '../shapes/sheets';
import type { Site } from '../Site';
import { addFoamMark } from './foamMarks';
import { addPunt } from './punt';

export const SPRING = { x: 24, z: 13 };
const ROTTEN: Paint = { colour: [0.42, 0.36, 0.25], figure: 0.25 };

/** The Reed Shallows from the skiff. The pads and the wall of reeds are among its reed beds. */
export function dressReedShallows(site: Site): void {
  addReedBeds(site);
  // This water has no other loose timber, so the punt goes with the leaves and costs no draw call.
  addPunt(site.builders.leaves, ROTTEN, 0.8, ({ grain }) => grain.multiplyScalar(0.2));
  addFoamMark(site, [SPRING.x, SPRING.z, 3.4], {
    foam: (out) => (0.5 + 0.42 * Math.cos(out * 6 * Math.PI)) * (1 - 0.3 * out),
    rings: 12,
    sides: 18,
  });
}
