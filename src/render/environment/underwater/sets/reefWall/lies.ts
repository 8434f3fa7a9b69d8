import type { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Lie, Point } from '@/waters/types';
import { apart, ringRound } from '../../kit/around';
import { addStone, crusted, UP } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addBaitBall, addSchool } from '../../kit/shoals';
import { addAnthias, cladCliff, type Hold, holdsOn, plantCliff } from './cliffs';
import {
  addAnemone,
  addBarrel,
  addBrain,
  addKnoll,
  addPipes,
  addSeaFan,
  addSeaWhips,
  addStaghorn,
  addTable,
  HARD_COLOURS,
  SOFT_COLOURS,
} from './growths';

const GARDEN = [
  addTable,
  addTable,
  addStaghorn,
  addStaghorn,
  addStaghorn,
  addBrain,
  addBrain,
  addBrain,
  addPipes,
  addSeaFan,
];
/** Of the blue hole's two overhangs, as shares of its height. */
const EAVES = [0.46, 0.8];
const TENTACLES: Rgb[] = [
  [0.25, 0.8, 0.4],
  [0.5, 0.25, 0.95],
  [0.15, 0.7, 0.65],
  [0.55, 0.75, 0.25],
];

function addCoral(plot: Plot, foot: Vector3, size: number): void {
  const grow = plot.random.pick(GARDEN);
  const colour = plot.random.pick(grow === addSeaFan || grow === addPipes ? SOFT_COLOURS : HARD_COLOURS);
  grow(plot, foot, UP, Math.min(size * plot.random.between(0.55, 1), -0.85 * foot.y), colour);
}

/** A head of old reef, crowned with coral. */
function addBommie(plot: Plot, foot: Vector3, radius: number): void {
  addStone(plot, plot.set.rock, { at: foot, radius, squash: 1.1, crust: 0.9 });
  for (let left = plot.segments(6 * radius); left > 0; left--) {
    const off = plot.jitter(1).setY(plot.random.between(0.15, 0.8));
    addCoral(plot, off.setLength(0.95 * radius).add(foot), 1.4);
  }
}

/** The sand at a cliff's foot, with what has fallen onto it and what grows there. */
function* dressFloor(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const foot of ringRound(plot, lie, 3.5, 11, 19).filter(({ y }) => y < -13)) {
    addKnoll(plot, foot, UP, random.between(0.5, 0.7 + 0.18 * apart(foot, lie)), plot.set.rock.colour);
    const grow = random.pick([addBarrel, addSeaWhips, addPipes, addSeaFan]);
    yield grow(plot, foot, UP, random.between(0.8, 1.6), random.pick(SOFT_COLOURS));
  }
}

/** The fans that make the picture, each on the hold nearest to its x, y and z. */
function addGreatFans(plot: Plot, holds: readonly Hold[], fans: readonly number[][]): void {
  for (const [index, [x, y, z, size]] of fans.entries()) {
    const far = ({ at }: Hold): number => at.distanceToSquared(point(x, y, z));
    const { at, out } = holds.reduce((best, hold) => (far(hold) < far(best) ? hold : best));
    const colour = SOFT_COLOURS[index % 3];
    for (const rise of [0.3, 1])
      addSeaFan(plot, at, out.clone().setY(rise), size * lerp(0.75, 1, rise), colour);
  }
}

function* addGarden(
  plot: Plot,
  middle: Point,
  radius: number,
  onHigh: number,
  size: number,
): Generator<void> {
  const isBed = (at: Vector3): boolean =>
    at.y > -5.5 && plot.bedNormal(at).y > 0.7 && noise(at.x * 0.4, 6, at.z * 0.4) > -0.2;
  for (const foot of plot.scatter(middle, radius, onHigh, isBed))
    yield addCoral(plot, foot, size * lerp(0.45, 1, smoothstep(2, 6, apart(foot, middle))));
}

export function* dressWall(plot: Plot, lie: Lie): Generator<void> {
  const east = yield* cladCliff(plot, {
    from: { x: 21, z: -13.5 },
    length: 32,
    until: ({ x, z }) => x < 5 && z > -4.9,
  });
  const west = yield* cladCliff(plot, { from: { x: -8.6, z: -5 }, length: 26 });
  // The eye is often close along the head of the bay, where only the bed itself makes way for it cleanly.
  const head = yield* holdsOn(plot, { from: { x: 2, z: -3.2 }, length: 11 });
  yield* plantCliff(plot, east, 760);
  yield* plantCliff(plot, west, 140);
  addGreatFans(plot, head, [
    [1.6, -3.6, -2.6, 1.7],
    [1.2, -7.4, -3, 2],
    [0.8, -11, -3.4, 1.8],
    [-7, -8, -3, 2],
  ]);
  addGreatFans(plot, east, [
    [3.5, -4.2, -10.5, 2.6],
    [3, -9.4, -10.5, 2.8],

    [2, -12.6, -8, 2.2],
  ]);
  addGreatFans(plot, west, [
    [-8.5, -5, -7, 2.6],
    [-9, -10.5, -12, 3],
  ]);
  for (const y of [-3, -6.5, -11]) addAnthias(plot, point(2.4, y, -11.6));
  addAnthias(plot, point(-8.4, -7, -12.6));
  yield* addGarden(plot, { x: 8, z: -6 }, 5.5, 90, 1.2);
  yield* dressFloor(plot, lie);
}

export function* dressCoralGarden(plot: Plot, lie: Lie): Generator<void> {
  yield* addGarden(plot, lie, 10, 420, 1.9);
  for (const [index, foot] of ringRound(plot, lie, 5, 9.5, 9).entries()) {
    yield addBommie(plot, foot, Math.min(plot.random.between(1, 1.6), -0.4 * foot.y));
    if (index < 4) addAnthias(plot, foot.clone().setY(0.4 * foot.y));
  }
}

export function* dressAnemoneBed(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const foot of ringRound(plot, lie, 2, 9, plot.segments(50))) {
    const size = random.between(0.7, 1.15) * lerp(0.9, 2, smoothstep(2, 7, apart(foot, lie)));
    if (foot.y > -6) yield addAnemone(plot, foot, UP, size, random.pick(TENTACLES));
  }
  for (const foot of ringRound(plot, lie, 5.5, 9, 7)) {
    const radius = Math.min(random.between(1, 1.7), -0.42 * foot.y);
    addStone(plot, plot.set.rock, { at: foot, radius, squash: 0.9, crust: 0.9 });
    yield addAnemone(plot, foot.clone().addScaledVector(UP, 0.8 * radius), UP, 2.2, random.pick(TENTACLES));
  }
  for (const foot of ringRound(plot, lie, 5, 7, 3)) addAnthias(plot, foot.setY(0.5 * foot.y));
}

export function* dressPinnacle(plot: Plot, lie: Lie): Generator<void> {
  const holds = yield* cladCliff(plot, { from: { x: -17.5, z: -27 }, length: 29 });
  yield* plantCliff(plot, holds, 330);
  addGreatFans(plot, holds, [
    [-10, -4.5, -23, 2.8],
    [-10, -8, -31, 3],
    [-9, -11, -24, 2.8],
    [-9, -6.5, -27, 2.4],
    [-10, -13, -30, 2.6],
  ]);
  for (const y of [-4, -9]) addAnthias(plot, point(-9.5, y, -22.5));
  yield* dressFloor(plot, lie);
  addSchool(plot, {
    centre: point(-13, -7, -27),
    radii: [8, 8],
    count: 260,
    length: 0.26,
    colour: [0.9, 1, 1],
    depth: 1.5,
    strung: 0.7,
  });
  addBaitBall(plot, {
    centre: point(2, -8, -33),
    radius: 2.8,
    count: 340,
    length: 0.24,
    colour: [0.9, 1, 1],
  });
}

function addStalactite(plot: Plot, { at, out }: Hold): void {
  const length = 1 + 3.6 * plot.random.next() ** 2;
  const root = at.clone().addScaledVector(out, -0.04 * length);
  tube(
    plot.stone,
    { colour: [0.55, 0.7, 0.66], figure: 0.9, glow: 0.05 },
    {
      path: trace(4, (v) => root.clone().setY(at.y - length * v)),
      sides: plot.segments(8),
      radius: (v) => 0.1 * length * (1 - v) ** 1.1 * (1 + 0.35 * noise(at.x, 6 * v, at.z)),
      touchUp: crusted(0.15),
    },
  );
}

/** A cave whose roof fell in: a round shaft, still hung with the stalactites that it grew when it was dry. */
export function* dressBlueHole(plot: Plot, lie: Lie): Generator<void> {
  const holds = yield* cladCliff(plot, {
    from: { x: lie.x, z: lie.z + 8.5 },
    length: 57,
    sheerAt: 0,
    eaves: EAVES,
  });
  const roof = holds.filter(({ height }) => EAVES.some((eave) => Math.abs(height - eave) < 0.017));
  for (let left = plot.segments(190); left > 0; left--) yield addStalactite(plot, plot.random.pick(roof));
  yield* plantCliff(plot, holds, 190);
  yield* plantCliff(
    plot,
    holds.filter(({ height }) => height > 0.88),
    90,
  );
  yield* dressFloor(plot, lie);
  for (const y of [-4.5, -9]) {
    const centre = point(lie.x, y, lie.z);
    addSchool(plot, { centre, radii: [5.4, 5.4], count: 240, length: 0.17, colour: [1, 1, 1], strung: 0.9 });
  }
}
