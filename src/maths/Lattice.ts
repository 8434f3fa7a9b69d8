import { Random } from './random';
import { ease, lerp } from './scalar';

interface Plan {
  seed: number;
  /** Knots along each side of a layer, and layers. Both are powers of two, and the pattern repeats beyond them. */
  side: number;
  layers: number;
  /** Values run from this to 1. */
  least: number;
}

/** Seeded value noise, with lumps about one unit across. Skins are painted without three, so its Perlin noise is out of reach. */
export class Lattice {
  private readonly side: number;
  private readonly layers: number;
  private readonly knots: Float32Array;

  constructor({ seed, side, layers, least }: Plan) {
    const random = new Random(seed);
    this.side = side;
    this.layers = layers;
    this.knots = Float32Array.from({ length: side * side * layers }, () => random.between(least, 1));
  }

  knot(i: number, j: number, layer = 0): number {
    const { side } = this;
    return this.knots[(i & (side - 1)) + side * ((j & (side - 1)) + side * layer)];
  }

  inLayer(x: number, y: number, layer = 0): number {
    const i = Math.floor(x);
    const j = Math.floor(y);
    const across = ease(x - i);
    const below = lerp(this.knot(i, j, layer), this.knot(i + 1, j, layer), across);
    const above = lerp(this.knot(i, j + 1, layer), this.knot(i + 1, j + 1, layer), across);
    return lerp(below, above, ease(y - j));
  }

  inSpace(x: number, y: number, z: number): number {
    const k = Math.floor(z);
    const last = this.layers - 1;
    return lerp(this.inLayer(x, y, k & last), this.inLayer(x, y, (k + 1) & last), ease(z - k));
  }
}
