// The drowned street, which runs north down the middle of the strait to the arch.
import { TAU } from '@/maths/scalar';
import { COLUMNS_AWASH } from '@/render/environment/scenery/lies/brackishNarrows';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Lie, Obstacle } from '@/waters/types';
import { apart, outward, ringRound } from '../../kit/around';
import type { Plot } from '../../kit/Plot';
import { addStrands } from '../../kit/strands';
import { addArch, addBlock, addColumn, addFlagstone, addRubble, addToppledColumn } from './masonry';
import { addWarden } from './warden';
import { addKelp, addSandSmoke, WRACK } from './weed';

const ROAD = { west: -4.2, east: 6.4, north: -42, south: 3, highest: -11.5, flag: [1.5, 1.15] } as const;
/** The arches that join the colonnade's columns: the height that they spring from, and the longest span. */
const ARCADE = { springing: -5.6, span: 7, clearOfAxis: 0.55 };
const COURSE = 1.15;
export const EAST = TAU / 4;

/** Lesser columns along the kerbs: x, z, the height of the top, and 1 if it is broken there. */
const KERB_COLUMNS = [
  [5.2, -1.6, -5.2, 0],
  [5.6, -14.6, -7, 1],
  [5.6, -20, -4.4, 0],
  [-4.2, -16, -4.8, 0],
  [-8.8, -3.4, -1.5, 0],
  [-8.8, 0.4, -1.9, 1],
  [-3.8, -1.8, -4.2, 0],
  [-3.8, -22, -6.5, 1],
  [5.4, 3.4, -3.4, 0],
  [12.5, -8.2, -1.6, 0],
  [12.5, -1.8, -2.2, 1],
  [12.5, -14.8, -1.6, 0],
  [-10.4, -9.6, -1.6, 0],
  [-10.4, -16, -2.6, 1],
];

function* pave(plot: Plot): Generator<void> {
  const [width, length] = ROAD.flag;
  for (let row = 0, z = ROAD.north; z < ROAD.south; row++, z += length) {
    for (let x = ROAD.west + (row % 2) * 0.5 * width; x < ROAD.east; x += width) {
      const isBuried = noise(x * 0.3, 5, z * 0.22) > 0.3 || plot.bedNormal({ x, z }).y < 0.8;
      // A flag up the bank would be drawn out into a spike when the bank is cut away.
      if (!isBuried && plot.bedY(x, z) < ROAD.highest) addFlagstone(plot, { x, z }, width, length);
    }
    yield;
  }
}

function* joinColumns(plot: Plot): Generator<void> {
  const columns = [...plot.water.obstacles.filter(({ form }) => form === 'column'), ...COLUMNS_AWASH];
  for (const { x, z } of columns) {
    const next = columns.find((other) => other.x === x && other.z > z && other.z - z < ARCADE.span);
    if (!next) continue;
    const { springing, clearOfAxis } = ARCADE;
    const [from, to] = [point(x, springing, z + clearOfAxis), point(x, springing, next.z - clearOfAxis)];
    yield addArch(plot, from, to, 0.85, noise(x, 0.5, z) > 0.35 ? 0.4 : 1);
  }
}

export function* dressDrownedColumns(plot: Plot, lie: Lie): Generator<void> {
  yield* pave(plot);
  for (const { x, z } of COLUMNS_AWASH) yield addColumn(plot, { x, z, radius: 0.72, top: 0.1 });
  yield* joinColumns(plot);
  for (const [x, z, top, broken] of KERB_COLUMNS)
    yield addColumn(plot, { x, z, top, radius: 0.46, isBroken: broken === 1 });
  yield addWarden(plot, { x: 6.2, z: -8.3 }, -EAST, -1.5);
  yield addWarden(plot, { x: -4.2, z: -8.8 }, EAST, -1.2);
  addToppledColumn(plot, { x: 5.2, z: -3.4 }, -2.6, 3);
  addToppledColumn(plot, { x: -3.6, z: -11.4 }, 1.9, 5);
  addRubble(plot, ringRound(plot, lie, 4, 12, 26), 0.9);
  for (const foot of ringRound(plot, lie, 5, 14, 22))
    yield addKelp(plot, foot, -foot.y * plot.random.between(0.2, 0.6));
  for (const from of ringRound(plot, lie, 1.5, 8, 9)) addSandSmoke(plot, from);
}

/** Courses of great blocks, laid crosswise by turns, which step out toward the footing. */
export function* addPierFooting(plot: Plot, { x, z, radius }: Obstacle): Generator<void> {
  const foot = Math.min(plot.bedY(x - radius, z), plot.bedY(x + radius, z));
  for (let course = 0, y = 0; y > foot - COURSE; course++, y -= COURSE) {
    const reach = radius * (0.8 + 0.08 * Math.max(3 - Math.floor((y - foot) / COURSE), 0));
    const jut = course % 5 === 3 ? 0.3 : 0;
    for (const third of [-1, 0, 1]) {
      const [half, aside] = [reach + jut + plot.random.between(-0.06, 0.06), (third * 2 * (reach + jut)) / 3];
      const path = [-half, half].map((along) =>
        course % 2 ? point(x + along, y, z + aside) : point(x + aside, y, z + along),
      );
      addBlock(plot, { path, width: (2 * half) / 3, thickness: COURSE });
    }
    const ledge = trace(4, (v) => outward((v + 0.125) * TAU, 1.4 * reach, y).add(point(x, 0, z)));
    yield addStrands(plot, ledge, jut ? 60 : 8, WRACK);
  }
}

/** An older gate stands between the piers, and what has fallen from the arch lies in the scour below. */
export function* dressArch(plot: Plot, lie: Lie): Generator<void> {
  const piers = plot.water.obstacles.filter(({ form }) => form === 'archPier');
  const [west, east] = piers.map(({ x, z, radius }) =>
    point(x + Math.sign(lie.x - x) * 0.75 * radius, -10, z - 1.5),
  );
  yield addArch(plot, west, east, 1.2);
  for (const pier of piers) addRubble(plot, ringRound(plot, pier, 3.2, 6, 16), 1.5);
  yield addWarden(plot, { x: -3.4, z: -39 }, 0.4, -1.6);
  yield addWarden(plot, { x: 5.4, z: -39 }, -0.4, -1.6);
  addToppledColumn(plot, { x: 6, z: -26.5 }, -1.3, 4);
  for (const foot of ringRound(plot, lie, 5.5, 14, 20)) {
    if (piers.every((pier) => apart(pier, foot) > pier.radius + 1))
      yield addKelp(plot, foot, -foot.y * plot.random.between(0.25, 0.65));
  }
  for (const from of ringRound(plot, lie, 1.5, 8, 14)) addSandSmoke(plot, from);
}
