// What grows on the chasm's walls, and swims between them, in the depths of each water. It is all large, since it goes by fast.
import type { Vector3 } from 'three';
import { TIERS, type WaterId } from '@/catalogue/tiers';
import { lerp } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { addLimb, addStone, crusted } from '@/render/environment/underwater/kit/forms';
import {
  addChainOfLamps,
  addMedusa,
  addSeaPen,
  LIVING,
} from '@/render/environment/underwater/kit/livingLight';
import { addTuft } from '@/render/environment/underwater/kit/plants';
import type { Plot } from '@/render/environment/underwater/kit/Plot';
import { addBaitBall, addSchool } from '@/render/environment/underwater/kit/shoals';
import { addBubbles, addLight } from '@/render/environment/underwater/kit/specks';
import { addStrands } from '@/render/environment/underwater/kit/strands';
import { addArch, MARBLE } from '@/render/environment/underwater/sets/brackishNarrows/masonry';
import { addKelp } from '@/render/environment/underwater/sets/brackishNarrows/weed';
import { BARK, BEARD } from '@/render/environment/underwater/sets/drownedForest/trees';
import * as reef from '@/render/environment/underwater/sets/reefWall/growths';
import { addGlassSponge } from '@/render/environment/underwater/sets/twilight/glassSponges';
import { BED, fallAt, FOOT, wallAt } from './shape';
import { SIDES } from './walls';

/** A place on a wall, the way out from it, and a place at the same depth in the open water behind the Leviathan. */
interface Spot {
  at: Vector3;
  out: Vector3;
  open: Vector3;
}

/** How many there are on high, and how to make one. */
type Dressing = readonly [count: number, add: (plot: Plot, spot: Spot) => void];

/** The foot of the walls is left bare, so that nothing shines over the second round. */
const LOWEST = FOOT - 12;
const SILVER: Rgb = [0.8, 1, 1.1];

const tufts = (count: number, colour: Rgb, height: number): Dressing => [
  count,
  (plot, { at, out }) => addTuft(plot, at, { colour, blades: 22, height, width: 0.14, toward: out }),
];

const corals = (count: number, grow: typeof reef.addSeaFan, size: number, colours: Rgb[]): Dressing => [
  count,
  (plot, { at, out }) => grow(plot, at, out, size * plot.random.between(0.7, 1.2), plot.random.pick(colours)),
];

/** Small fish that mill along a wall. */
const schools = (count: number, colour: Rgb, glow: number): Dressing => [
  count,
  (plot, { at }) => {
    const centre = point(0.72 * at.x, at.y, Math.min(at.z, 0) - 3);
    addSchool(plot, { centre, radii: [2.4, 3], count: 170, length: 0.36, colour, glow, strung: 0.7 });
  },
];

const medusae = (count: number, colours: Rgb[]): Dressing => [
  count,
  (plot, { at }) =>
    addMedusa(plot, at.setX(0.75 * at.x), plot.random.between(0.35, 0.9), plot.random.pick(colours)),
];

const sparks = (count: number, colour: Rgb): Dressing => [
  count,
  (plot, { at, out }) =>
    addLight(plot, at.addScaledVector(out, 0.4), plot.random.between(0.03, 0.09), colour, 0.4),
];

/** It hangs along the wall, since one that crossed the line's way would be taken for a ledge. */
function addBough(plot: Plot, { at, out }: Spot): void {
  const toward = plot
    .jitter(1.2)
    .setX(0.22 * out.x)
    .add(point(0, -0.7, 0));
  const path = addLimb(plot, BARK, {
    from: at.addScaledVector(out, 0.3),
    toward,
    length: 5.5,
    radius: 0.5,
    forks: 1,
    kink: 0.2,
  });
  addStrands(plot, path, 14, { ...BEARD, length: 4, width: 0.16 });
}

function addPilaster(plot: Plot, { at, out }: Spot): void {
  const path = trace(8, (v) => point(at.x + 1.1 * out.x, at.y + 8 * v - 4, at.z));
  const radius = (v: number): number => (v === 0 || v === 1 ? 0.95 : 0.6);
  tube(plot.stone, MARBLE, { path, radius, sides: 10, capped: true, touchUp: crusted(0.4) });
}

function addGarland(plot: Plot, { at }: Spot): void {
  const path = trace(plot.segments(60), (v) =>
    point(at.x * (0.8 + 0.1 * Math.sin(9 * v)), at.y - 11 * v, at.z + 1.6 * Math.sin(5 * v + at.y)),
  );
  addChainOfLamps(plot, path, 0.06, plot.random.pick([LIVING.ice, LIVING.sea]));
}

const DRESSINGS: Record<WaterId, readonly Dressing[]> = {
  reedShallows: [tufts(190, [0.14, 0.26, 0.05], 4), schools(7, [0.9, 0.8, 0.5], 0.1)],
  riverMouth: [
    [90, (plot, { at }) => addStone(plot, MARBLE, { at, radius: plot.random.between(0.7, 1.6) })],
    tufts(50, [0.06, 0.2, 0.08], 3),
    [
      14,
      (plot, { at }) =>
        addBubbles(plot, {
          from: at,
          to: point(0.7 * at.x, at.y + 9, at.z),
          count: 90,
          spread: 0.5,
          radius: 0.07,
          speed: 2,
        }),
    ],
    schools(7, SILVER, 0.1),
  ],
  drownedForest: [[80, addBough], schools(4, [0.7, 0.5, 0.2], 0.05)],
  brackishNarrows: [
    [50, addPilaster],
    [7, (plot, { open: { y } }) => addArch(plot, point(-9, y, -26), point(9, y, -26), 1.8)],
    [50, (plot, { at, out }) => addKelp(plot, at.add(out), 5)],
    schools(6, SILVER, 0.1),
  ],
  reefWall: [
    corals(80, reef.addSeaFan, 2.6, reef.SOFT_COLOURS),
    corals(70, reef.addTable, 2.2, reef.HARD_COLOURS),
    corals(50, reef.addPipes, 2.6, reef.SOFT_COLOURS),
    schools(10, [1.4, 0.5, 0.1], 0.35),
  ],
  openBlue: [
    [
      12,
      (plot, { open }) =>
        addBaitBall(plot, { centre: open, radius: 3, count: 420, length: 0.5, colour: SILVER, glow: 0.1 }),
    ],
    corals(40, reef.addSeaWhips, 2.4, [[0.5, 0.5, 0.4]]),
    schools(10, SILVER, 0.15),
  ],
  twilight: [
    [80, (plot, { at, out }) => addGlassSponge(plot, at, out, plot.random.between(1.6, 3))],
    medusae(26, [LIVING.violet, LIVING.ice]),
    schools(7, [0.1, 0.6, 1], 0.9),
  ],
  abyss: [
    [14, addGarland],
    [90, (plot, { at }) => addSeaPen(plot, at, plot.random.between(1.2, 2.4), LIVING.ice)],
    medusae(10, [LIVING.ice]),
    sparks(420, LIVING.ember),
  ],
};

function spotAt(plot: Plot, side: number, depth: number): Spot {
  const z = plot.random.between(-3, 6.5);
  return {
    at: point(wallAt(side, -depth, z), -depth, z),
    out: point(-side, 0.8, 0).normalize(),
    open: point(side * plot.random.between(2, 7), -depth, -21),
  };
}

export function* dressChasm(plot: Plot): Generator<void> {
  for (const [index, { id }] of TIERS.entries()) {
    const [top, foot] = [Math.max(fallAt(index), BED), Math.min(fallAt(index + 1), LOWEST)];
    for (const [onHigh, add] of DRESSINGS[id]) {
      const count = plot.count(onHigh);
      for (let made = 0; made < count; made++)
        yield add(plot, spotAt(plot, SIDES[made % 2], lerp(top, foot, (made + plot.random.next()) / count)));
    }
  }
}
