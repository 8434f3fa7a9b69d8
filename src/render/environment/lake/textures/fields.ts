import { derivative, fieldOf, meanSquare, randomField, sample, SIZE, texel } from './spectrum';

/** Texels that the surface is pulled toward its crests, per unit of slope. */
const CREST_PULL = 7;
/** Texels that a photon is bent on its way to the bed, per unit of slope. */
const PHOTON_BEND = 36;
const PHOTONS_PER_SIDE = 3;

const windSpectrum = (cycles: number, alongWind: number): number =>
  cycles ** -2.15 * Math.exp(-((3 / cycles) ** 2) - (cycles / 42) ** 2) * (0.22 + alongWind * alongWind);

/** Wind ripples: slope in x, slope in y, height, and squared slope, whose mipmaps remember the roughness that they lose. */
export function rippleFields(): Float32Array[] {
  const smooth = randomField(3, windSpectrum);
  // Pulling the surface toward its crests, as a Gerstner wave does, sharpens them and widens the troughs.
  const pullX = derivative(smooth, 1, 0);
  const pullY = derivative(smooth, 0, 1);
  const height = fieldOf((x, y) =>
    sample(smooth, x - CREST_PULL * pullX[texel(x, y)], y - CREST_PULL * pullY[texel(x, y)]),
  );
  const slopes = [derivative(height, 1, 0), derivative(height, 0, 1)];
  const deviation = Math.sqrt(meanSquare(slopes[0]) + meanSquare(slopes[1]));
  const [slopeX, slopeY] = slopes.map((slope) => slope.map((value) => value / deviation));
  return [slopeX, slopeY, height, slopeX.map((x, i) => x * x + slopeY[i] * slopeY[i])];
}

export const softNoise = (): Float32Array =>
  randomField(5, (cycles) => cycles ** -1.9 * Math.exp(-((1.6 / cycles) ** 2)));

export const roughNoise = (): Float32Array => randomField(8, (cycles) => cycles ** -1.15);

/** Real caustics, of mean 1: refracts a grid of photons through a smooth surface and counts where they land. */
export function caustics(): Float32Array {
  const surface = randomField(11, (cycles) => Math.exp(-(((cycles - 6) / 3.6) ** 2)));
  const bendX = derivative(surface, 1, 0);
  const bendY = derivative(surface, 0, 1);
  const light = new Float32Array(SIZE * SIZE);
  for (let row = 0; row < SIZE * PHOTONS_PER_SIDE; row++) {
    for (let column = 0; column < SIZE * PHOTONS_PER_SIDE; column++) {
      const x = column / PHOTONS_PER_SIDE;
      const y = row / PHOTONS_PER_SIDE;
      const landing = texel(
        Math.round(x + PHOTON_BEND * sample(bendX, x, y)),
        Math.round(y + PHOTON_BEND * sample(bendY, x, y)),
      );
      light[landing] += 1 / PHOTONS_PER_SIDE ** 2;
    }
  }
  return light;
}
