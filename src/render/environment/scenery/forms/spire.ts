import { smoothstep } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import type { Paint } from '../shapes/sheets';
import { noise } from '../shapes/noise';
import type { Site } from '../Site';
import { addCrag } from './crag';

const BASALT: Paint = { colour: [0.1, 0.1, 0.14], figure: 0.2 };

/** A needle of basalt. Living light crusts its foot, and climbs it in tongues. */
export function addSpire(site: Site, obstacle: Obstacle): void {
  const { radius, height } = obstacle;
  addCrag(site, obstacle, {
    paint: BASALT,
    outline: [0.9, 0.78, 0.68, 0.6, 0.47, 0.36, 0.22, 0.04],
    gullies: 0.34,
    ledges: 0.13,
    lean: 0.5,
    bedding: 1.1,
    mesh: [14 + 4 * radius, 10 + 0.8 * height],
    growth: ({ at, grain }) => {
      const reach = 0.6 + height * 0.5 * Math.max(noise(at.x * 0.9, at.y * 0.1, at.z * 0.9) + 0.25, 0);
      grain.y = smoothstep(reach, 0, at.y) * smoothstep(-3, 0, at.y);
    },
  });
}
