import { type DataTexture, LinearMipmapLinearFilter, LinearMipmapNearestFilter } from 'three';
import { SimplexNoise } from 'three/addons/math/SimplexNoise.js';
import { Random } from '@/maths/random';
import { clamp, GOLDEN_ANGLE, TAU } from '@/maths/scalar';
import { tilingTexture } from '@/render/core/tilingTexture';

const SIZE = 256;
const PHOTONS_ACROSS = 600;
const RIPPLES = 14;
const REFRACTION = 0.085;
/** The byte that stands for evenly spread light. */
const EVEN_LIGHT = 42;
const SLOPE = { rows: 2, gain: 2 };
/** The tile is magnified across the sand and the surface, so more taps than this would add nothing. */
const STEEPEST_SLANT = 4;
const OCTAVES = [
  { radius: 1.1, weight: 0.24 },
  { radius: 2.7, weight: 0.14 },
  { radius: 6.5, weight: 0.08 },
];

/** Photons are bent by a rippled surface, and counted where they land. */
function countPhotons(random: Random): Float32Array {
  const ripples = Array.from({ length: RIPPLES }, (_, index) => {
    const frequency = random.between(3, 7);
    const kx = Math.round(Math.cos(index * GOLDEN_ANGLE) * frequency);
    const ky = Math.round(Math.sin(index * GOLDEN_ANGLE) * frequency);
    return { kx, ky, phase: random.between(0, TAU), bend: REFRACTION / (kx * kx + ky * ky) };
  });
  const light = new Float32Array(SIZE * SIZE);
  for (let photon = 0; photon < PHOTONS_ACROSS ** 2; photon++) {
    const u = (photon % PHOTONS_ACROSS) / PHOTONS_ACROSS;
    const v = Math.floor(photon / PHOTONS_ACROSS) / PHOTONS_ACROSS;
    let x = u + 1;
    let y = v + 1;
    for (const { kx, ky, phase, bend } of ripples) {
      const slope = bend * Math.cos(TAU * (kx * u + ky * v) + phase);
      x += kx * slope;
      y += ky * slope;
    }
    light[(Math.floor(y * SIZE) % SIZE) * SIZE + (Math.floor(x * SIZE) % SIZE)] +=
      (SIZE / PHOTONS_ACROSS) ** 2;
  }
  return light;
}

/** A tile with caustics in red, cloudy noise in green and its slope in blue. The noise is read on a torus, so it has no seam. */
function paintPattern(): Uint8Array {
  const random = new Random(5);
  const light = countPhotons(random);
  const simplex = new SimplexNoise({ random: () => random.next() });
  const pixels = new Uint8Array(SIZE * SIZE * 4);
  light.forEach((photons, texel) => {
    const u = (TAU * (texel % SIZE)) / SIZE;
    const v = (TAU * Math.floor(texel / SIZE)) / SIZE;
    let cloud = 0.5;
    for (const { radius: r, weight } of OCTAVES) {
      cloud += weight * simplex.noise4d(r * Math.cos(u), r * Math.sin(u), r * Math.cos(v), r * Math.sin(v));
    }
    pixels[texel * 4] = Math.min(255, photons * EVEN_LIGHT);
    pixels[texel * 4 + 1] = 255 * clamp(cloud);
  });
  for (let green = 1; green < pixels.length; green += 4) {
    const above = pixels[(green + SLOPE.rows * SIZE * 4) % pixels.length];
    pixels[green + 1] = clamp(128 + SLOPE.gain * (pixels[green] - above), 0, 255);
  }
  return pixels;
}

/** The tile twice over: `plain` is cheap to read, and `slant` stays sharp on a surface that runs away from the eye. */
export function bakePattern(anisotropy: number): { plain: DataTexture; slant: DataTexture } {
  const texels = paintPattern();
  const plain = tilingTexture(texels, LinearMipmapNearestFilter);
  const slant =
    anisotropy > 1
      ? tilingTexture(texels, LinearMipmapLinearFilter, Math.min(anisotropy, STEEPEST_SLANT))
      : plain;
  plain.needsUpdate = slant.needsUpdate = true;
  return { plain, slant };
}
