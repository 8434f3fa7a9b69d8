// The fish worker imports this file, so it must not import three. See toGeometry.ts for that half.

/** A number, a list of them, or one of three's vectors or colours. */
export type AttributeValue =
  number | readonly number[] | { toArray(array: Numbers, offset: number): unknown };

type Numbers = Float32Array | Float64Array;

const FIRST_CAPACITY = 64;

/** Gathers vertices, and the triangles that join them. Each pass has its own triangles, and all share the vertices. */
export class MeshBuilder<Attribute extends string, Pass extends string = 'main'> {
  /** How many numbers make a vertex, and where each attribute starts among them. */
  readonly stride: number;
  readonly offsets: Record<Attribute, number>;
  private readonly names: Attribute[];
  private readonly corners = new Map<Pass, number[]>();
  private store: Numbers;
  private vertices = 0;

  /** `sizes` gives the numbers in each attribute. A mesh that is worked on afterwards can ask for doubles. */
  constructor(
    readonly sizes: Readonly<Record<Attribute, number>>,
    private readonly Store: new (length: number) => Numbers = Float32Array,
  ) {
    this.names = Object.keys(sizes) as Attribute[];
    this.offsets = { ...sizes };
    this.stride = 0;
    for (const name of this.names) {
      this.offsets[name] = this.stride;
      this.stride += sizes[name];
    }
    this.store = new Store(FIRST_CAPACITY * this.stride);
  }

  get count(): number {
    return this.vertices;
  }

  /** Every vertex, interleaved. It may be written to until the next one is added. */
  get data(): Numbers {
    return this.store.subarray(0, this.vertices * this.stride);
  }

  /** Returns its index. An attribute that is left out is zero. */
  addVertex(values: Partial<Record<Attribute, AttributeValue>>): number {
    const index = this.reserve(1);
    for (const name of this.names) {
      const value = values[name];
      if (value !== undefined) this.set(name, index, value);
    }
    return index;
  }

  set(name: Attribute, index: number, value: AttributeValue): void {
    const at = index * this.stride + this.offsets[name];
    if (typeof value === 'number') this.store[at] = value;
    else if ('toArray' in value) value.toArray(this.store, at);
    else this.store.set(value, at);
  }

  get<Out extends { fromArray(array: Numbers, offset: number): Out }>(
    name: Attribute,
    index: number,
    out: Out,
  ): Out {
    return out.fromArray(this.store, index * this.stride + this.offsets[name]);
  }

  /** Three corners for each, counted from the vertex `first`. Those that `keep` refuses are left out. */
  addTriangles(
    pass: Pass,
    corners: readonly number[],
    first = 0,
    keep?: (a: number, b: number, c: number) => boolean,
  ): void {
    const list = this.trianglesOf(pass);
    for (let at = 0; at < corners.length; at += 3) {
      const a = first + corners[at];
      const b = first + corners[at + 1];
      const c = first + corners[at + 2];
      if (!keep || keep(a, b, c)) list.push(a, b, c);
    }
  }

  /** Three corners for each triangle. */
  trianglesOf(pass: Pass): number[] {
    const list = this.corners.get(pass) ?? [];
    this.corners.set(pass, list);
    return list;
  }

  /** Copies in all that another holds, and returns the index of the first new vertex. */
  append(other: MeshBuilder<Attribute, Pass>): number {
    const first = this.reserve(other.count);
    this.store.set(other.data, first * this.stride);
    for (const [pass, corners] of other.corners) this.addTriangles(pass, corners, first);
    return first;
  }

  private reserve(count: number): number {
    const first = this.vertices;
    this.vertices += count;
    if (this.vertices * this.stride > this.store.length) {
      const larger = new this.Store(2 * this.vertices * this.stride);
      larger.set(this.store);
      this.store = larger;
    }
    return first;
  }
}
