import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Ridge } from '@/render/environment/lake/looks/types';
import { shareOfHeight } from './panoramaSpace';

/** Texels across each quad. */
const BLOCK = 32;
/** Degrees of overlap, which leave room for a soft edge. */
const OVERLAP = 0.4;
const NO_SNOW = 90;

/**
 * Quads in the panorama's own space that cover one layer, from the skylines in front of it up to its own, so that each
 * texel is shaded about once. The sky is the layer with no skyline of its own.
 */
function coverLayer(width: number, own: Float32Array | undefined, nearer: Float32Array[]): number[] {
  const corners: number[] = [];
  for (let start = 0; start < width; start += BLOCK) {
    const hidden = Math.max(
      0,
      ...nearer.map((skyline) => Math.min(...skyline.subarray(start, start + BLOCK))),
    );
    const crest = own ? Math.max(...own.subarray(start, start + BLOCK)) : 90 - OVERLAP;
    if (crest <= 0 || crest < hidden - OVERLAP) continue;
    const [left, right] = [start / width, (start + BLOCK) / width];
    const [bottom, top] = [shareOfHeight(hidden - OVERLAP), shareOfHeight(crest + OVERLAP)];
    corners.push(left, bottom, 0, right, bottom, 0, right, top, 0);
    corners.push(left, bottom, 0, right, top, 0, left, top, 0);
  }
  return corners;
}

export const createSkyBand = (width: number, skylines: Float32Array[]): BufferGeometry =>
  new BufferGeometry().setAttribute(
    'position',
    new Float32BufferAttribute(coverLayer(width, undefined, skylines), 3),
  );

/** Far to near. Each vertex carries its ridge's row in the skyline texture, its haze and its snowline. */
export function createRidgeBands(
  width: number,
  skylines: Float32Array[],
  ridges: readonly Ridge[],
): BufferGeometry {
  const layers = skylines.map((skyline, row) => coverLayer(width, skyline, skylines.slice(row + 1)));
  const traits = layers.flatMap((corners, row) => {
    const trait = [row, ridges[row].haze, ridges[row].snowline ?? NO_SNOW];
    return corners.map((_, i) => trait[i % 3]);
  });
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(layers.flat(), 3))
    .setAttribute('trait', new Float32BufferAttribute(traits, 3));
}
