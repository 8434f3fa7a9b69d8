import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addProcession } from '../../kit/giants';
import { openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import { addBaitBall, addSchool } from '../../kit/shoals';
import { addBubbles } from '../../kit/specks';
import { addChain, addWeedyRope } from './moorings';
import { addOutcrop } from './outcrops';

const SARDINE = { length: 0.34, colour: [0.035, 0.04, 0.05] } as const;
/** Each ball's metres east and south of its lie, its depth and its radius. */
const BALLS = [
  [-6, -3, 4.2, 2.4],
  [6, -3, 9, 2.1],
  [0, 7, 13, 1.9],
];

/** Ropes under the raft, a ball of sardines to either side, and a river of them that passes behind. */
export function* dressRaftsShadow(plot: Plot, { x, z }: Lie): Generator<void> {
  const { dock } = plot.water;
  for (let rope = 0; rope < 6; rope++) {
    const side = rope % 2 ? 0.5 : -0.5;
    const from = point(dock.x + side * dock.width, 0.2, plot.random.between(dock.fromZ, dock.toZ));
    yield addWeedyRope(plot, from, 1.5 + 7 * plot.random.next() ** 2);
  }
  addChain(plot, point(dock.x, -0.1, dock.fromZ), plot.onBed(dock.x + 3, dock.fromZ - 7));
  addBaitBall(plot, { ...SARDINE, centre: point(x - 7, -4.5, z - 4.5), radius: 2.1, count: 2500 });
  addBaitBall(plot, { ...SARDINE, centre: point(x + 9, -8, z + 5), radius: 1.6, count: 900 });
  const river = { ...SARDINE, radii: [9, 9], spread: 0.9, strung: 0.5 } as const;
  addSchool(plot, { ...river, centre: point(x, -9.5, z + 3), count: 450 });
  addSchool(plot, { ...river, centre: point(x + 3, -14.5, z + 3), count: 450, speed: -0.7 });
}

/** A crown of pinnacles, with sharks wheeling round it. */
export function* dressSeamount(plot: Plot, lie: Lie): Generator<void> {
  // Those toward the raft are low, to leave its water empty.
  for (const at of openRing(plot, lie, 7.5, 12, 8))
    yield addOutcrop(plot, at, at.z > lie.z ? 2 : plot.random.between(3.5, 7));
  for (const at of openRing(plot, lie, 3, 8, 9)) yield addOutcrop(plot, at, plot.random.between(0.6, 1.3));
  const centre = point(lie.x, -4.5, lie.z - 3);
  addProcession(plot, 'shark', {
    centre,
    radius: 17,
    count: 34,
    length: 2.4,
    standOff: 22,
    speed: 0.7,
    spread: 3.5,
  });
  const centreOfReef = point(lie.x, -9, lie.z);
  const colour = [0.9, 0.35, 0.15] as const;
  addSchool(plot, {
    centre: centreOfReef,
    radii: [8, 8],
    count: 450,
    length: 0.15,
    colour,
    spread: 2,
    strung: 1,
  });
}

/** Jacks wind round the chain, from its foot to its buoy. */
export function dressBuoyChain(plot: Plot, { x, z }: Lie): void {
  for (const depth of [3, 7, 11, 15]) {
    const centre = point(x - 0.5, -depth, z - 3.8);
    addSchool(plot, {
      ...SARDINE,
      centre,
      radii: [4.5, 4.5],
      count: 150,
      depth: 1.5,
      spread: 0.8,
      strung: 0.5,
    });
  }
}

/** Balls of sardines on every side, shedding scales, and the sharks that have herded them. */
export function dressBaitBall(plot: Plot, { x, z }: Lie): void {
  for (const [east, south, depth, radius] of BALLS) {
    const centre = point(x + east, -depth, z + south);
    addBaitBall(plot, { ...SARDINE, centre, radius, count: 340 * radius * radius, speed: 1.5 });
    const fall = { to: plot.onBed(centre.x, centre.z), speed: 0.3, colour: [0.4, 0.7, 1] } as const;
    addBubbles(plot, { ...fall, from: centre, count: 320, spread: radius, radius: 0.04 });
  }
  const centre = point(x, -8, z);
  addProcession(plot, 'shark', {
    centre,
    radius: 18,
    count: 12,
    length: 2.8,
    standOff: 21,
    speed: -1.1,
    spread: 5,
  });
}
