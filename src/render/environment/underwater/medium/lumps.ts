import { Lattice } from '@/maths/Lattice';
import { Random } from '@/maths/random';

export const LUMPS_SIDE = 64;

const LAST = LUMPS_SIDE - 1;
/** Along each side of the block. */
const KNOBS = 8;

const texel = (x: number, y: number, z: number): number =>
  (x & LAST) + LUMPS_SIDE * ((y & LAST) + LUMPS_SIDE * (z & LAST));

/** The square of the distance to the nearest knob, of which each cell holds one. */
function toKnob(offsets: Float32Array, x: number, y: number, z: number): number {
  let nearest = Infinity;
  for (let cell = 0; cell < 8; cell++) {
    const i = Math.round(x) - (cell & 1);
    const j = Math.round(y) - ((cell >> 1) & 1);
    const k = Math.round(z) - (cell >> 2);
    const at = 3 * ((i & (KNOBS - 1)) + KNOBS * ((j & (KNOBS - 1)) + KNOBS * (k & (KNOBS - 1))));
    const apart =
      (i + offsets[at] - x) ** 2 + (j + offsets[at + 1] - y) ** 2 + (k + offsets[at + 2] - z) ** 2;
    nearest = Math.min(nearest, apart);
  }
  return nearest;
}

/** A block of knobs and creases with its gradient, so that one tap gives both colour and relief. */
export function* bakeLumps(texels: Uint8ClampedArray): Generator<void> {
  const random = new Random(11);
  const offsets = new Float32Array(3 * KNOBS ** 3).map(() => random.between(0.1, 0.9));
  const [broad, fine] = [4, 16].map((side) => new Lattice({ seed: side, side, layers: side, least: -1 }));
  const heights = new Float32Array(LUMPS_SIDE ** 3);
  function eachInLayer(z: number, visit: (x: number, y: number, z: number) => void): void {
    for (let y = 0; y < LUMPS_SIDE; y++) for (let x = 0; x < LUMPS_SIDE; x++) visit(x, y, z);
  }
  function raise(x: number, y: number, z: number): void {
    const rough = 0.2 * broad.inSpace(x / 16, y / 16, z / 16) + 0.15 * fine.inSpace(x / 4, y / 4, z / 4);
    heights[texel(x, y, z)] =
      0.72 * (1 - toKnob(offsets, x / 8, y / 8, z / 8)) + rough + random.between(-0.04, 0.04);
  }
  function store(x: number, y: number, z: number): void {
    const at = texel(x, y, z);
    texels[4 * at] = 128 + 330 * (heights[texel(x + 1, y, z)] - heights[texel(x - 1, y, z)]);
    texels[4 * at + 1] = 128 + 330 * (heights[texel(x, y + 1, z)] - heights[texel(x, y - 1, z)]);
    texels[4 * at + 2] = 128 + 330 * (heights[texel(x, y, z + 1)] - heights[texel(x, y, z - 1)]);
    texels[4 * at + 3] = 255 * heights[at];
  }
  for (const visit of [raise, store]) for (let z = 0; z < LUMPS_SIDE; z++) yield eachInLayer(z, visit);
}
