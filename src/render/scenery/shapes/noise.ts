import { Random } from '@/maths/random';
import { ease, lerp } from '@/maths/scalar';

const SIDE = 16;
const random = new Random(5);
const LATTICE = Float32Array.from({ length: SIDE ** 3 }, () => random.between(-1, 1));

const knot = (x: number, y: number, z: number): number =>
  LATTICE[(x & (SIDE - 1)) + SIDE * ((y & (SIDE - 1)) + SIDE * (z & (SIDE - 1)))];

const layer = (x: number, y: number, z: number, across: number, up: number): number =>
  lerp(
    lerp(knot(x, y, z), knot(x + 1, y, z), across),
    lerp(knot(x, y + 1, z), knot(x + 1, y + 1, z), across),
    up,
  );

/** Smooth lumps about one unit across, between -1 and 1. */
export function noise(x: number, y: number, z: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const across = ease(x - i);
  const up = ease(y - j);
  return lerp(layer(i, j, k, across, up), layer(i, j, k + 1, across, up), ease(z - k));
}
