import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import { weathered } from '@/render/environment/scenery/paints';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { beam, point, trace, tube, turned } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import { fromNearestLie, outward } from '../../kit/around';
import { crusted, OVER_THE_SWELL } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addStrands } from '../../kit/strands';
import { WRACK } from './weed';

export const MARBLE: Paint = { colour: [0.5, 0.48, 0.38], figure: 0.75 };
export const CRUST = 0.55;
const DRUM = 1.5;
/** The least upward share of the bed's normal on which fallen stone lies. */
const LEVEL = 0.75;
/** Metres from a lie's middle within which a column is worth its flutes and its weed. */
const NEAR = 14;
/** As shares of the shaft's radius. */
const BASE = [
  [1.55, -7],
  [1.55, 0.5],
  [1.3, 0.55],
  [1.42, 0.8],
  [1.2, 1],
  [1.22, 1.2],
  [0.9, 1.3],
] as const;
const CAPITAL = [
  [0.8, -1.7],
  [1, -1.55],
  [0.86, -1.35],
  [1.4, -0.6],
  [0, -0.55],
] as const;

export function addBlock(
  plot: Plot,
  block: { path: readonly Vector3[]; width: number; thickness: number; up?: Vector3 },
): void {
  beam(plot.stone, weathered(MARBLE, plot.random, 0.3), { ...block, touchUp: crusted(CRUST) });
}

/** One fluted drum, standing or fallen, with a dark joint at its foot. */
function addDrum(plot: Plot, from: Vector3, to: Vector3, radius: number, flutes: number, broken = 0): void {
  const path = [0, 0.05, 0.97, 1].map((share) => from.clone().lerp(to, share));
  const isFlute = (u: number): boolean => Math.round(u * 2 * flutes) % 2 === 1;
  tube(plot.stone, weathered(MARBLE, plot.random, 0.15), {
    path,
    sides: 2 * flutes,
    radius: (v, u) => (v % 1 === 0 ? 0 : radius * (isFlute(u) ? 0.88 : 1)),
    touchUp: ({ at, colour, grain }, u, v) => {
      if (v > 0.5) at.y += broken * noise(2 * at.x, 0, 2 * at.z);
      colour.multiplyScalar(isFlute(u) ? 0.35 : 1.15);
      grain.set(CRUST, 0);
    },
  });
}

interface Column extends Point {
  radius: number;
  /** Its height in the world. Without one it goes up through the surface. */
  top?: number;
  isBroken?: boolean;
}

/** Drums that have shifted on their base, up to a capital or a break. */
export function addColumn(plot: Plot, column: Column): void {
  const { x, z, radius, top = OVER_THE_SWELL, isBroken = false } = column;
  const isNear = fromNearestLie(plot, column) < NEAR;
  const foot = plot.onBed(x, z);
  const moulding = (at: Vector3, profile: typeof BASE | typeof CAPITAL): void =>
    turned(plot.stone, MARBLE, {
      foot: at,
      profile: profile.map(([out, y]) => [out * radius, y * radius]),
      sides: plot.segments(isNear ? 18 : 10),
      touchUp: crusted(CRUST),
    });
  moulding(foot, BASE);
  const hasCapital = top < OVER_THE_SWELL && !isBroken;
  const head = hasCapital ? top - 1.4 * radius : top;
  const drums = Math.max(Math.round((head - foot.y) / (isNear ? DRUM : 3 * DRUM)), 1);
  for (let drum = 0; drum < drums; drum++) {
    const shifted = plot.jitter(0.07).add(foot);
    const [from, to] = [drum - 0.03, drum + 1.03].map((up) =>
      shifted.clone().setY(lerp(foot.y, head, up / drums)),
    );
    const girth = radius * (1 - (0.14 * drum) / drums);
    addDrum(
      plot,
      from,
      to,
      girth,
      isNear ? plot.segments(15) : 5,
      isBroken && drum === drums - 1 ? radius : 0,
    );
  }
  if (hasCapital) {
    moulding(point(x, top, z), CAPITAL);
    const path = [-1.5, 1.5].map((along) => point(x, top - 0.3 * radius, z + along * radius));
    addBlock(plot, { path, width: 3 * radius, thickness: 0.6 * radius });
  }
  if (!isNear) return;
  for (const hold of [head, lerp(foot.y, head, plot.random.between(0.3, 0.7))]) {
    const collar = trace(6, (v) => outward(v * TAU, 0.8 * radius, Math.min(hold, -0.5)).add(point(x, 0, z)));
    addStrands(plot, collar, 14, WRACK);
  }
}

/** Stone that lay up the bank would hang in the water as a shard when the bank is cut away. */
const isLevel = (plot: Plot, at: Point): boolean => plot.bedNormal(at).y > LEVEL;

/** A column lying as it fell, its drums rolled a little apart. */
export function addToppledColumn(plot: Plot, foot: Point, bearing: number, drums: number): void {
  const radius = 0.55;
  for (let drum = 0; drum < drums; drum++) {
    const { x, z } = outward(bearing, 1.7 * drum).add(plot.jitter(0.1 * drum).add(point(foot.x, 0, foot.z)));
    const middle = point(x, plot.bedY(x, z) + 0.7 * radius, z);
    const half = outward(bearing, DRUM / 2).add(plot.jitter(0.25));
    if (isLevel(plot, middle))
      addDrum(plot, middle.clone().sub(half), middle.clone().add(half), radius, plot.segments(14));
  }
}

/** A round arch from one springing to another, under a cornice. Where less than all of it is `standing`, the rest has fallen. */
export function addArch(plot: Plot, from: Vector3, to: Vector3, depth: number, standing = 1): void {
  const middle = from.clone().lerp(to, 0.5);
  const half = from.clone().sub(middle);
  const [radius, stones] = [half.length(), 2 * Math.round(half.length() + 3) + 1];
  const radial = (share: number): Vector3 =>
    half
      .clone()
      .multiplyScalar(Math.cos(share * Math.PI))
      .setY(radius * Math.sin(share * Math.PI));
  const across = point(half.z, 0, -half.x).normalize();
  for (let stone = 0; stone < standing * stones; stone++) {
    const path = [stone - 0.04, stone + 1.04].map((at) => radial(at / stones).add(middle));
    const width = depth * (2 * stone + 1 === stones ? 1.1 : plot.random.between(0.75, 0.9));
    addBlock(plot, { path, width, thickness: depth * plot.random.between(1.1, 1.25), up: across });
  }
  const curve = trace(10, (v) => radial(v * standing).add(middle));
  addStrands(plot, curve, 12 * radius * standing, WRACK);
  if (standing < 1) return;
  const cornice = trace(3, (v) => middle.clone().addScaledVector(half, 1.12 * (2 * v - 1)));
  for (const at of cornice) at.y += radius + 0.75 * depth;
  for (let stone = 0; stone < 3; stone++)
    addBlock(plot, { path: cornice.slice(stone, stone + 2), width: 1.5 * depth, thickness: 0.55 * depth });
  addStrands(plot, cornice, 8 * radius, WRACK);
}

/** A worn flagstone, tilted as the bed has settled under it. It is dark and plain, so that a small fish shows against it. */
export function addFlagstone(plot: Plot, { x, z }: Point, width: number, length: number): void {
  const tilt = plot.jitter(0.07);
  const paint = weathered({ ...MARBLE, colour: [0.19, 0.2, 0.17], figure: 0.7 }, plot.random, 0.35);
  const edges = [-0.5, -0.44, 0.44, 0.5];
  addSheet(plot.stone, 3, 3, paint, ({ at, colour, grain }, u, v) => {
    const [east, north] = [width * edges[Math.round(3 * u)], length * edges[Math.round(3 * v)]];
    const isEdge = u % 1 === 0 || v % 1 === 0;
    at.copy(plot.onBed(x + east, z - north)).y += isEdge ? -0.03 : 0.09 + tilt.x * east + tilt.z * north;
    colour.multiplyScalar(isEdge ? 0.35 : 1);
    grain.x = 0.25;
  });
}

/** Blocks that have come down from above and lie anyhow. */
export function addRubble(plot: Plot, spots: readonly Vector3[], size: number): void {
  for (const spot of spots.filter((each) => isLevel(plot, each))) {
    const side = size * plot.random.between(0.5, 1);
    const half = outward(plot.random.between(0, TAU), 0.8 * side, side * plot.random.between(0, 0.4));
    const path = [-1, 1].map((end) =>
      spot
        .clone()
        .addScaledVector(half, end)
        .add(point(0, 0.2 * side, 0)),
    );
    addBlock(plot, { path, width: side, thickness: 0.75 * side, up: plot.jitter(0.5).setY(1).normalize() });
  }
}
