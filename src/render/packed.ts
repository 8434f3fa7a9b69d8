import { Color, type IUniform, Vector3, Vector4 } from 'three';

type Uniforms = Record<string, IUniform>;
type Item = Color | Vector3 | Vector4;

const isTriple = (value: unknown): boolean => value instanceof Color || value instanceof Vector3;
const isItem = (value: unknown): boolean => isTriple(value) || value instanceof Vector4;
const sizeOf = (item: Item): number => (item instanceof Vector4 ? 4 : 3);

/** As `toArray`, which serves so many kinds of array that it boxes each number on the way. */
function writeItem(item: Item, numbers: Float32Array, at: number): void {
  if (item instanceof Color) {
    numbers[at] = item.r;
    numbers[at + 1] = item.g;
    numbers[at + 2] = item.b;
  } else if (item instanceof Vector3) {
    numbers[at] = item.x;
    numbers[at + 1] = item.y;
    numbers[at + 2] = item.z;
  } else {
    numbers[at] = item.x;
    numbers[at + 1] = item.y;
    numbers[at + 2] = item.z;
    numbers[at + 3] = item.w;
  }
}

/** Shows another uniform's present value as a typed array. */
class Packed implements IUniform<Float32Array> {
  private readonly numbers: Float32Array;

  constructor(private readonly source: IUniform<Item | Item[]>) {
    const items = [source.value].flat();
    this.numbers = new Float32Array(items.length * sizeOf(items[0]));
  }

  get value(): Float32Array {
    const { numbers } = this;
    const { value } = this.source;
    if (!Array.isArray(value)) writeItem(value, numbers, 0);
    else for (let i = 0; i < value.length; i++) writeItem(value[i], numbers, i * sizeOf(value[i]));
    return numbers;
  }
}

/**
 * The same uniforms, for a material. Three makes garbage of a colour, a Vector3 or a list each time that it sends one,
 * but not of a typed array. Go on writing to the originals.
 */
export const packed = (uniforms: Uniforms): Uniforms =>
  Object.fromEntries(
    Object.entries(uniforms).map(([name, uniform]) => {
      const packs = Array.isArray(uniform.value) ? isItem(uniform.value[0]) : isTriple(uniform.value);
      return [name, packs ? new Packed(uniform) : uniform];
    }),
  );
