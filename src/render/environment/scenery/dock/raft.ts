import type { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import type { Dock } from '@/waters/types';
import { weathered } from '../paints';
import type { SceneryBuilder } from '../shapes/sheets';
import { rope, slung, winding } from '../shapes/rope';
import { point, trace, tube } from '../shapes/sweep';
import { addPost, TARRED } from './timbers';

const LOGS = { count: 7, radius: 0.21, overhang: 0.22 };
const RAIL = { posts: 3, height: 0.62, inset: 0.3 };
/** Where each mooring line is lost in the dark, measured from its corner. */
const MOORING = { out: 1.6, down: 3 };

/** The logs under a raft's deck, a rope rail on its far side, and the lines that moor it. */
export function addRaft(
  builder: SceneryBuilder,
  random: Random,
  { x, width, fromZ, toZ, deckHeight }: Dock,
): void {
  for (let log = 0; log < LOGS.count; log++) {
    const across = x + (width - 2 * LOGS.radius) * (log / (LOGS.count - 1) - 0.5);
    const ends = [fromZ - LOGS.overhang * random.next(), toZ + LOGS.overhang * random.next()] as const;
    const path = trace(4, (share) => point(across, deckHeight - 0.045 - LOGS.radius, lerp(...ends, share)));
    tube(builder, weathered(TARRED, random), { path, radius: LOGS.radius, sides: 10, capped: true });
  }

  const outward = Math.sign(x);
  const railX = x + outward * (width / 2 - 0.06);
  const knots = trace(RAIL.posts - 1, (share) =>
    point(railX, deckHeight + RAIL.height - 0.16, lerp(fromZ + RAIL.inset, toZ - RAIL.inset, share)),
  );
  knots.forEach((knot, index) => {
    addPost(builder, random, { x: railX, z: knot.z, foot: 0.1, top: deckHeight + RAIL.height, radius: 0.06 });
    rope(builder, winding(knot, 2, [0.072, 0.07]));
    if (index > 0) rope(builder, slung(knots[index - 1], knot, 0.17));
  });
  for (const [end, knot] of [knots[0], knots[RAIL.posts - 1]].entries()) {
    const anchor = point(railX + outward * MOORING.out, -MOORING.down, knot.z + (2 * end - 1) * MOORING.out);
    rope(builder, slung(knot, anchor, 0.2));
  }
  rope(builder, winding(point(x - outward * 0.3, deckHeight, toZ - 0.9), 6, [0.08, 0.27], 0));
}
