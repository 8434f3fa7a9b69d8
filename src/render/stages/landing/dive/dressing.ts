// What stands and drifts in Landing's column. It is placed for the shots in ../shots.ts, which all look toward -z.
import { Color } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import { addButtress } from '@/render/environment/underwater/kit/buttresses';
import { strewCobbles } from '@/render/environment/underwater/kit/cobbles';
import { addProcession } from '@/render/environment/underwater/kit/giants';
import {
  addChainOfLamps,
  addMedusa,
  addSeaPen,
  LIVING,
} from '@/render/environment/underwater/kit/livingLight';
import type { Plot } from '@/render/environment/underwater/kit/Plot';
import { addBaitBall, addSchool } from '@/render/environment/underwater/kit/shoals';
import { addBubbles } from '@/render/environment/underwater/kit/specks';
import { addBasaltTower } from '@/render/environment/underwater/sets/abyss/basalt';
import {
  addFry,
  plantLilies,
  plantMilfoil,
  plantPondweed,
  plantReeds,
  sowGrass,
} from '@/render/environment/underwater/sets/reedShallows/growth';
import type { DeepSet } from '@/render/environment/underwater/sets/types';
import type { Patch } from '@/waters/relief';
import type { Point } from '../shots';

const BASIN = { x: -3, z: -1.5 };
const OOZE = new Color(0.06, 0.08, 0.1);

// prettier-ignore
const GROWTH = {
  reeds: [[-5.9, -3, 0.6], [-0.4, -5, 0.7], [2.6, -3.4, 1]],
  lilies: [[-6.2, -5, 1.5], [0.6, -4.6, 1.3]],
  pondweed: [[-5, -4.8, 0.7], [0.9, -3, 0.8], [-7.5, -1, 0.9]],
  milfoil: [[-1.2, -3.6, 0.7], [-4.9, -1.6, 0.6], [1.6, 1.9, 0.6]],
} satisfies Record<string, Patch[]>;

/** Each one's x, z and radius, and the depth of its summit. */
const PINNACLES = [
  [5.5, -29, 2.6, 9.5],
  [-12, -31, 3, 12],
];
/** Each one's x, z and height. */
const STEEPLES = [
  [-0.2, -25.5, 2.6],
  [1.8, -30, 6],
  [-6.6, -26.5, 3.4],
  [-3.6, -34, 3],
  [-8.5, -36, 7],
];
// prettier-ignore
const MEDUSAE: [centre: Point, radius: number, colour: Rgb][] = [
  [[-5.1, -18, -23.6], 0.3, LIVING.violet],
  [[-0.4, -17.6, -26], 0.55, LIVING.ice],
  [[-0.2, -21, -24], 0.22, LIVING.rose],
  [[-5.6, -21.6, -27], 0.4, LIVING.ice],
  [[2.4, -19.5, -27], 0.35, LIVING.violet],
  [[-3.4, -15.4, -31], 1.1, LIVING.violet],
  [[-1.6, -24.6, -23.5], 0.45, LIVING.ice],
  [[-5.2, -24.4, -24.5], 0.36, LIVING.rose],
  [[-1.3, -29.6, -24.2], 0.16, LIVING.ice],
  [[-4.9, -28.6, -27], 0.25, LIVING.ice],
];

function* dressShallows(plot: Plot): Generator<void> {
  yield* strewCobbles(plot, plot.scatter({ x: 0.2, z: 0.3 }, 2.4, 170), 0.05, 0.24);
  yield* strewCobbles(plot, plot.scatter(BASIN, 5.5, 200), 0.07, 0.34);
  yield* sowGrass(plot, BASIN, 5.8, 260);
  for (const patch of GROWTH.reeds) yield* plantReeds(plot, patch, 45 * patch[2]);
  for (const patch of GROWTH.lilies) yield* plantLilies(plot, patch, 22 * patch[2]);
  for (const patch of GROWTH.pondweed) yield* plantPondweed(plot, patch, 0.85);
  for (const patch of GROWTH.milfoil) yield* plantMilfoil(plot, patch);
  addBubbles(plot, { from: plot.onBed(-4.2, -5.2), count: 90, radius: 0.024 });
  addFry(plot, point(-3, -1.3, -6), [2.4, 1.2], 220);
}

function* dressBlue(plot: Plot): Generator<void> {
  for (const [x, z, radius, depth] of PINNACLES) yield void addButtress(plot, { x, z, radius, top: -depth });
  const silver = { length: 0.26, colour: [0.8, 1, 1.1] } as const;
  addBaitBall(plot, { ...silver, centre: point(-0.6, -5, -30), radius: 2.2, count: 900 });
  addSchool(plot, { ...silver, centre: point(-3, -13.5, -27), radii: [6, 2], count: 260, strung: 0.8 });
}

/** A siphonophore that winds from one point to another. */
function addGarland(plot: Plot, from: Point, to: Point, colour: Rgb): void {
  const path = trace(plot.segments(110), (share) =>
    point(
      lerp(from[0], to[0], share),
      lerp(from[1], to[1], share) + 0.9 * noise(3.5 * share, from[1], 1),
      lerp(from[2], to[2], share),
    ),
  );
  addChainOfLamps(plot, path, 0.028, colour);
}

function* dressDark(plot: Plot): Generator<void> {
  for (const [centre, radius, colour] of MEDUSAE) yield addMedusa(plot, point(...centre), radius, colour);
  addGarland(plot, [-7.5, -20.4, -26], [1.5, -22.6, -25], LIVING.sea);
  addGarland(plot, [0.8, -29.6, -25.5], [-5, -27.2, -29], LIVING.ice);
  const lanternfish = { length: 0.16, colour: [0.1, 0.6, 1], glow: 0.7, spread: 1, strung: 0.9 } as const;
  addSchool(plot, { ...lanternfish, centre: point(-3, -18.6, -28), radii: [6, 2], count: 320 });
  for (const [x, z, height] of STEEPLES) yield* addBasaltTower(plot, { x, z }, height, 1);
  for (const at of plot.scatter({ x: -3, z: -28 }, 7, 70))
    addSeaPen(plot, at, plot.random.between(0.4, 1), LIVING.ice);
  const whales = { radius: 18, count: 3, length: 17, standOff: 17, speed: 0.7, spread: 1 };
  addProcession(plot, 'whale', { ...whales, centre: point(-3, -25, -24) });
}

export const COLUMN_SET: DeepSet = {
  bed: {
    colour: [0.3, 0.28, 0.21],
    figure: 0.75,
    fine: 0.22,
    touchUp({ at, colour, grain }) {
      const deep = smoothstep(-4, -12, at.y);
      colour.lerp(OOZE, deep);
      // The spur's banks are gravel, however steep.
      grain.set(grain.x + 1.4 * deep, grain.y * deep);
    },
  },
  rock: { colour: [0.1, 0.125, 0.16], figure: 0.4 },
  lies: {},
  dock: () => undefined,
  *atLarge(plot) {
    for (const dress of [dressShallows, dressBlue, dressDark]) yield* dress(plot);
  },
};
