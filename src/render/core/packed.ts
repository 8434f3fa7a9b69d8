import { Color, type IUniform, Vector3, Vector4 } from 'three';

type Triple = Color | Vector3;

const isTriple = (value: unknown): value is Triple => value instanceof Color || value instanceof Vector3;

/** As `toArray`, which serves so many kinds of array that it boxes each number on the way. */
export function writeTriple(triple: Triple, numbers: Float32Array, at = 0): void {
  const isColor = triple instanceof Color;
  numbers[at] = isColor ? triple.r : triple.x;
  numbers[at + 1] = isColor ? triple.g : triple.y;
  numbers[at + 2] = isColor ? triple.b : triple.z;
}

function writeTriples(triples: Triple[], numbers: Float32Array): void {
  for (let i = 0; i < triples.length; i++) writeTriple(triples[i], numbers, 3 * i);
}

function writeQuads(quads: Vector4[], numbers: Float32Array): void {
  for (let i = 0; i < quads.length; i++) {
    numbers[4 * i] = quads[i].x;
    numbers[4 * i + 1] = quads[i].y;
    numbers[4 * i + 2] = quads[i].z;
    numbers[4 * i + 3] = quads[i].w;
  }
}

/** Shows another uniform's present value as a typed array. */
class Packed<Value> implements IUniform<Float32Array> {
  private readonly numbers: Float32Array;

  constructor(
    private readonly source: IUniform<Value>,
    size: number,
    private readonly write: (value: Value, numbers: Float32Array) => void,
  ) {
    this.numbers = new Float32Array(size);
  }

  get value(): Float32Array {
    this.write(this.source.value, this.numbers);
    return this.numbers;
  }
}

function pack(uniform: IUniform): IUniform {
  const { value } = uniform;
  if (isTriple(value)) return new Packed<Triple>(uniform, 3, writeTriple);
  if (isTriple(value?.[0])) return new Packed(uniform, 3 * value.length, writeTriples);
  if (value?.[0] instanceof Vector4) return new Packed(uniform, 4 * value.length, writeQuads);
  return uniform;
}

/**
 * The same uniforms, for a material. Three makes garbage of a colour, a Vector3 or a list of vectors each time that it
 * sends one, but not of a typed array. Write to the originals: the material's are read-only.
 */
export const packed = (uniforms: Record<string, IUniform>): Record<string, IUniform> =>
  Object.fromEntries(Object.entries(uniforms).map(([name, uniform]) => [name, pack(uniform)]));
