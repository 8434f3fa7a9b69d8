import type { DataTexture } from 'three';
import { Random } from '@/maths/random';
import { clamp } from '@/maths/scalar';
import { mipFilter } from '@/render/environment/lake/mipFilter';
import type { Quality } from '@/render/core/quality';
import { tilingTexture } from '@/render/core/tilingTexture';
import { noise } from './shapes/noise';

const SIZE = 256;
/** Cells are wider than they are tall, as bedded rock breaks. */
const CELLS = { across: 5, up: 8 };
/** The noise repeats after this many lumps, so the texture tiles. */
const LUMPS = 16;
/** The same cells are laid over themselves at each of these scales, each tilting the surface by its share. */
const OCTAVES = [
  { scale: 1, tilt: 0.25, crack: 0.75 },
  { scale: 3, tilt: 0.17, crack: 0.3 },
  { scale: 7, tilt: 0.11, crack: 0.12 },
];

/** For each texel of a tiling mosaic: its cell's tilt in x and y and its tone, and how near it is to a crack. */
function createMosaic(): Float32Array {
  const random = new Random(17);
  const cells = Array.from({ length: CELLS.across * CELLS.up }, () => ({
    x: random.next(),
    y: random.next(),
    facet: [random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)],
  }));
  const mosaic = new Float32Array(4 * SIZE * SIZE);
  for (let texel = 0; texel < SIZE * SIZE; texel++) {
    const u = (texel % SIZE) / SIZE;
    const v = Math.floor(texel / SIZE) / SIZE;
    const wobble = noise(u * LUMPS, v * LUMPS, 0);
    const x = (u + 1) * CELLS.across + 0.06 * wobble;
    const y = (v + 1) * CELLS.up + 0.11 * wobble;
    let nearest = Infinity;
    let second = Infinity;
    let owner = cells[0];
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const cell = cells[(row % CELLS.up) * CELLS.across + (column % CELLS.across)];
        const distance = (column + cell.x - x) ** 2 + (row + cell.y - y) ** 2;
        second = Math.min(second, Math.max(distance, nearest));
        if (distance < nearest) owner = cell;
        nearest = Math.min(nearest, distance);
      }
    }
    mosaic.set(owner.facet, 4 * texel);
    // Only some of the joints have opened.
    mosaic[4 * texel + 3] = clamp(1 - 16 * (second - nearest)) * clamp(0.4 + owner.facet[2] + wobble);
  }
  return mosaic;
}

function paintFractures(): Uint8ClampedArray {
  const mosaic = createMosaic();
  const sums = new Float32Array(mosaic.length).fill(0.5);
  for (const { scale, tilt, crack } of OCTAVES) {
    for (let texel = 0; texel < SIZE * SIZE; texel++) {
      const from = 4 * (((texel * scale) % SIZE) + SIZE * ((Math.floor(texel / SIZE) * scale) % SIZE));
      sums[4 * texel] += tilt * mosaic[from];
      sums[4 * texel + 1] += tilt * mosaic[from + 1];
      sums[4 * texel + 2] += 0.45 * (tilt * mosaic[from + 2] - crack * mosaic[from + 3]);
    }
  }
  return new Uint8ClampedArray(sums.map((sum) => 255 * sum));
}

let shared: DataTexture | undefined;

/** Broken stone: slope in RG and tone in B, each about 0.5. It is made once and kept, since six waters use it. */
export function fractures(quality: Quality): DataTexture {
  shared ??= Object.assign(tilingTexture(paintFractures(), mipFilter(quality)), { needsUpdate: true });
  // Each level has its own renderer, which reads this when it first uploads the texture.
  shared.minFilter = mipFilter(quality);
  return shared;
}

/** For when the renderer goes, which the texture would otherwise keep in memory. Its texels stay, for the next. */
export const releaseFractures = (): void => shared?.dispose();
