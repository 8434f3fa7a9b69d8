// A hooded figure of stone, which leans on a sword. It is modelled one unit tall, facing south.
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import {
  addCopy,
  addSheet,
  type SceneryBuilder,
  sceneryBuilder,
} from '@/render/environment/scenery/shapes/sheets';
import { beam, point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import { outward } from '../../kit/around';
import { crusted } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addStrands } from '../../kit/strands';
import { CRUST, MARBLE } from './masonry';
import { WRACK } from './weed';

/** A trace of its own light picks it out from the ruins behind it. */
const STONE = { ...MARBLE, glow: 0.035 };
/** From the hem up: the height, and half its breadth and half its depth there. */
const ROBE = [
  [-0.1, 0.16, 0.13],
  [0.03, 0.145, 0.115],
  [0.15, 0.125, 0.1],
  [0.3, 0.112, 0.088],
  [0.45, 0.104, 0.08],
  [0.57, 0.092, 0.07],
  [0.66, 0.102, 0.076],
  [0.73, 0.122, 0.078],
  [0.785, 0.132, 0.066],
  [0.815, 0.105, 0.056],
  [0.845, 0.05, 0.045],
] as const;
/** From the opening back: how far forward each ring of the hood is, and its size. The first two line its hollow. */
const HOOD = [
  [0, 0],
  [0.02, 0.72],
  [0.078, 0.8],
  [0.08, 0.92],
  [0.04, 1.04],
  [-0.015, 1],
  [-0.055, 0.68],
  [-0.075, 0],
] as const;
const HANDS = point(0, 0.6, 0.15);

function carveRobe(figure: SceneryBuilder): void {
  addSheet(figure, 44, ROBE.length - 1, STONE, ({ at, colour, grain }, u, v) => {
    const [y, breadth, depth] = ROBE[Math.round(v * (ROBE.length - 1))];
    const [east, south] = [Math.sin(u * TAU), Math.cos(u * TAU)];
    const fold = Math.sin(11 * u * TAU + 3 * noise(2 * east, 3 * y, 2 * south)) * smoothstep(0.9, 0.4, y);
    at.set(breadth * east * (1 + 0.1 * fold), y, depth * south * (1 + 0.1 * fold));
    colour.multiplyScalar(0.75 + 0.55 * fold);
    grain.x = CRUST;
  });
}

function carveHead(figure: SceneryBuilder): void {
  addSheet(figure, 16, HOOD.length - 1, STONE, ({ at, colour, grain }, u, v) => {
    const row = Math.round(v * (HOOD.length - 1));
    const [forward, size] = HOOD[row];
    const [side, up] = [Math.sin(u * TAU), Math.cos(u * TAU)];
    const peak = 0.016 * Math.max(up, 0) ** 8;
    at.set(0.064 * side * (1 - 0.22 * up), 0.092 * up + peak, 0).multiplyScalar(size);
    at.add(point(0, 0.89, forward + 0.022 * up * size));
    colour.multiplyScalar(row < 3 ? 0.02 : 1.2);
    grain.x = row < 3 ? 0 : CRUST;
  });
}

function carveArmsAndSword(figure: SceneryBuilder): void {
  const touchUp = crusted(CRUST);
  for (const side of [-1, 1]) {
    const [shoulder, elbow] = [point(0.095 * side, 0.8, 0), point(0.2 * side, 0.57, 0.03)];
    const wrist = point(0.015 * side, 0.012 * side, 0).add(HANDS);
    const path = trace(8, (v) => shoulder.clone().lerp(elbow, v).lerp(elbow.clone().lerp(wrist, v), v));
    const radius = (v: number): number => (v > 0.8 ? 0.022 : lerp(0.036, 0.05, v));
    tube(figure, STONE, { path, radius, sides: 9, capped: true, touchUp });
  }
  const bright = { ...STONE, glow: 0.09 };
  const at = (x: number, y: number): typeof HANDS => point(x, y, HANDS.z);
  const up = point(0, 0, 1);
  beam(figure, bright, { path: [at(0, -0.05), at(0, 0.53)], width: 0.045, thickness: 0.014, up, touchUp });
  beam(figure, bright, { path: [at(-0.085, 0.53), at(0.085, 0.53)], width: 0.024, thickness: 0.02, touchUp });
  const grip = [0.53, 0.645, 0.66, 0.675, 0.685].map((y) => at(0, y));
  tube(figure, bright, { path: grip, radius: (v) => [0.011, 0.011, 0.02, 0.017, 0][4 * v], touchUp });
}

/** It stands on the bed, with the peak of its hood at `top`. */
export function addWarden(plot: Plot, { x, z }: Point, facing: number, top: number): void {
  const figure = sceneryBuilder();
  for (const carve of [carveRobe, carveHead, carveArmsAndSword]) carve(figure);
  const y = plot.bedY(x, z);
  const scale = top - y;
  addCopy(plot.stone, figure, { x, y, z, scale, turn: facing });
  for (const side of [-1, 1]) {
    const sleeve = [0.79, 0.62].map((up) =>
      outward(facing + (side * TAU) / 4, 0.14 * scale, up * scale).add(point(x, y, z)),
    );
    addStrands(plot, sleeve, 14, { ...WRACK, length: 2 });
  }
}
