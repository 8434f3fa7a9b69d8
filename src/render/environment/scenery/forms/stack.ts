import type { Random } from '@/maths/random';
import { smoothstep, TAU } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { addCopy, addSheet, type Paint, type SceneryBuilder, sceneryBuilder } from '../shapes/sheets';
import type { Site } from '../Site';
import { mossOf } from './boulder';
import { addCrag } from './crag';

const SLATE: Paint = { colour: [0.19, 0.2, 0.205], figure: 0.085 };
const NEEDLES: Paint = { colour: [0.03, 0.075, 0.05], figure: 0.01, sway: 0.03 };
const PINE = { whorls: 5, boughs: 5, spread: 0.24 };

/** A pine one metre tall, of ragged skirts. */
function createPine(random: Random): SceneryBuilder {
  const pine = sceneryBuilder();
  for (let whorl = 0; whorl < PINE.whorls; whorl++) {
    const up = whorl / PINE.whorls;
    addSheet(pine, 2 * PINE.boughs, 1, NEEDLES, ({ at }, u, v) => {
      const isTip = Math.round(u * 2 * PINE.boughs) % 2 === 0;
      const reach = PINE.spread * (1 - up) * (isTip ? random.between(0.8, 1.2) : 0.45) * (1 - v);
      at.setFromCylindricalCoords(reach, u * TAU + whorl, 0.82 * up + 0.34 * v - 0.25 * reach);
    });
  }
  return pine;
}

/** A tower of bedded rock, with pines on its head. */
export function addStack(site: Site, obstacle: Obstacle): void {
  const { x, z, radius, height } = obstacle;
  const moss = mossOf(site);
  const summit = addCrag(site, obstacle, {
    paint: SLATE,
    outline: [1, 0.97, 0.98, 0.92, 0.9, 0.84, 0.8, 0.66],
    gullies: 0.2,
    ledges: 0.06,
    lean: 0.12,
    bedding: 1.5,
    mesh: [22 + 3.5 * radius, 10 + 0.8 * height],
    growth: ({ at, grain }) => grain.setX((moss + 0.35) * smoothstep(0.5, 2, at.y)),
  });
  const random = site.randomAt(z, x);
  const pine = createPine(random);
  for (let left = site.segments(radius * 1.5); left > 0; left--) {
    const root = random.pick(summit);
    addCopy(site.builders.leaves, pine, {
      ...root,
      y: root.y - 0.2,
      turn: left,
      scale: random.between(2, 4.6),
    });
  }
}
