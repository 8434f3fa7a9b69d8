import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';

/** Every field here is a tiling square of this many texels a side. */
export const SIZE = 256;

const COSINES = Float32Array.from({ length: SIZE }, (_, i) => Math.cos((TAU * i) / SIZE));
const SINES = Float32Array.from({ length: SIZE }, (_, i) => Math.sin((TAU * i) / SIZE));
const BIT_REVERSED = Uint8Array.from({ length: SIZE }, (_, i) =>
  parseInt([...i.toString(2).padStart(8, '0')].reverse().join(''), 2),
);

/** In-place radix-2 inverse FFT of one row or column, whose input is in bit-reversed order. */
function transformLine(real: Float32Array, imaginary: Float32Array, start: number, stride: number): void {
  for (let half = 1; half < SIZE; half *= 2) {
    for (let k = 0; k < half; k++) {
      const cos = COSINES[(k * SIZE) / (2 * half)];
      const sin = SINES[(k * SIZE) / (2 * half)];
      for (let i = k; i < SIZE; i += 2 * half) {
        const a = start + i * stride;
        const b = a + half * stride;
        const re = real[b] * cos - imaginary[b] * sin;
        const im = real[b] * sin + imaginary[b] * cos;
        real[b] = real[a] - re;
        imaginary[b] = imaginary[a] - im;
        real[a] += re;
        imaginary[a] += im;
      }
    }
  }
}

export const texel = (x: number, y: number): number => (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));

export function fieldOf(valueAt: (x: number, y: number) => number): Float32Array {
  const field = new Float32Array(SIZE * SIZE);
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) field[y * SIZE + x] = valueAt(x, y);
  return field;
}

export const meanSquare = (field: Float32Array): number =>
  field.reduce((sum, value) => sum + value * value, 0) / field.length;

/** A random field of unit variance. `amplitude` takes cycles per tile and the cosine to the wind, which blows along y. */
export function randomField(
  seed: number,
  amplitude: (cycles: number, alongWind: number) => number,
): Float32Array {
  const random = new Random(seed);
  const real = new Float32Array(SIZE * SIZE);
  const imaginary = new Float32Array(SIZE * SIZE);
  // Half of the spectrum is enough, since only the real part of the result is kept.
  for (let ky = 0; ky < SIZE / 2; ky++) {
    for (let kx = ky === 0 ? 1 : -SIZE / 2; kx < SIZE / 2; kx++) {
      const cycles = Math.sqrt(kx * kx + ky * ky);
      const size = amplitude(cycles, ky / cycles) * Math.sqrt(-Math.log(1 - random.next()));
      const phase = Math.floor(random.next() * SIZE);
      const index = texel(BIT_REVERSED[kx & (SIZE - 1)], BIT_REVERSED[ky]);
      real[index] = size * COSINES[phase];
      imaginary[index] = size * SINES[phase];
    }
  }
  for (let row = 0; row < SIZE; row++) transformLine(real, imaginary, row * SIZE, 1);
  for (let column = 0; column < SIZE; column++) transformLine(real, imaginary, column, SIZE);
  const deviation = Math.sqrt(meanSquare(real));
  return real.map((value) => value / deviation);
}

/** Bilinear, wrapping lookup in texel units. */
export function sample(field: Float32Array, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = x - left;
  const upper = field[texel(left, top)] * (1 - across) + field[texel(left + 1, top)] * across;
  const lower = field[texel(left, top + 1)] * (1 - across) + field[texel(left + 1, top + 1)] * across;
  return upper + (lower - upper) * (y - top);
}

/** Central difference along (dx, dy). */
export const derivative = (field: Float32Array, dx: number, dy: number): Float32Array =>
  fieldOf((x, y) => (field[texel(x + dx, y + dy)] - field[texel(x - dx, y - dy)]) / 2);
