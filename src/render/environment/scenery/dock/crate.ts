import type { Random } from '@/maths/random';
import { weathered } from '../paints';
import { addCopy, type Paint, type SceneryBuilder, sceneryBuilder } from '../shapes/sheets';
import { beam, point } from '../shapes/sweep';

const DEAL: Paint = { colour: [0.33, 0.225, 0.125] };
const BATTEN: Paint = { colour: [0.44, 0.31, 0.18] };
const SLATS = 4;
const SLAT = { width: 0.92 / SLATS, thickness: 0.04 };
const FRAME = { width: 0.12, thickness: 0.05 };
const FACING = point(0, 0, 1);
/** The battens of one side, each from (x, y) to (x, y). */
const BATTENS = [
  [-0.45, 0, -0.45, 1],
  [0.45, 0, 0.45, 1],
  [-0.39, 0.06, 0.39, 0.06],
  [-0.39, 0.94, 0.39, 0.94],
  [-0.38, 0.13, 0.38, 0.87],
] as const;

/** A slatted crate one metre each way, standing on the origin. */
export function createCrate(random: Random): SceneryBuilder {
  const side = sceneryBuilder();
  const crate = sceneryBuilder();
  for (let slat = 0; slat < SLATS; slat++) {
    const share = (slat + 0.5) / SLATS;
    const wall = [point(-0.47, share, 0.45), point(0.47, share, 0.45)];
    beam(side, weathered(DEAL, random), { path: wall, up: FACING, capped: false, ...SLAT });
    const lid = [point(-0.48, 0.99, 0.96 * (share - 0.5)), point(0.48, 0.99, 0.96 * (share - 0.5))];
    beam(crate, weathered(BATTEN, random), { path: lid, ...SLAT });
  }
  for (const [fromX, fromY, toX, toY] of BATTENS) {
    const path = [point(fromX, fromY, 0.49), point(toX, toY, 0.49)];
    beam(side, weathered(BATTEN, random, 0.12), { path, up: FACING, capped: fromX === toX, ...FRAME });
  }
  for (let quarter = 0; quarter < 4; quarter++)
    addCopy(crate, side, { x: 0, z: 0, turn: (quarter * Math.PI) / 2 });
  return crate;
}
