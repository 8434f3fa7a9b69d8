import { smoothstep } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { createTuft } from '../dressing/blades';
import { addCopy, type Paint } from '../shapes/sheets';
import type { Site } from '../Site';
import { addCrag } from './crag';

const LIMESTONE: Paint = { colour: [0.62, 0.6, 0.52], figure: 0.36 };
const FRONDS = { blades: 9, cattails: 0, joints: 3, radius: 0.12, foot: -0.1, top: 0.9, width: 0.11 };
/** The shelf's light, thrown up under the overhang. */
const UNDERGLOW = 0.16;

/** Old reef that the sea has undercut into a mushroom. */
export function addCoralRock(site: Site, obstacle: Obstacle): void {
  const { x, z, radius, height } = obstacle;
  const summit = addCrag(site, obstacle, {
    paint: LIMESTONE,
    outline: [0.92, 0.72, 0.8, 1.06, 1.08, 1, 0.88, 0.62],
    gullies: 0.26,
    ledges: 0.08,
    lean: 0.1,
    bedding: 0.45,
    mesh: [20 + 5 * radius, 12 + height],
    growth: (vertex) => {
      const low = smoothstep(height * 0.45, 0, vertex.at.y);
      vertex.grain.x = 0.8 * smoothstep(0.6 * height, height, vertex.at.y);
      vertex.colour.r *= 1 - 0.6 * low;
      vertex.glow = UNDERGLOW * low;
    },
  });
  const random = site.randomAt(z, x);
  const fronds = createTuft(random, FRONDS);
  for (let left = site.count(radius * 5); left > 0; left--) {
    addCopy(site.builders.leaves, fronds, {
      ...random.pick(summit),
      turn: left,
      scale: random.between(0.6, 1.4),
    });
  }
}
