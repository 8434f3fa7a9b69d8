import {
  BufferAttribute,
  BufferGeometry,
  Color,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  ShapeUtils,
  Vector2,
  Vector3,
} from 'three';
import type { Rgb } from '@/render/environment/lake/looks/types';

export interface Paint {
  colour: Rgb;
  /** Its own light, as a multiple of its colour. */
  glow?: number;
  /** Metres that the wind moves it. */
  sway?: number;
  /** It rides the waves. */
  afloat?: boolean;
  /** The texture's strength in timber, and its tiles to the metre in stone. */
  figure?: number;
}

/** Handed to a shape already painted, to be placed and touched up. Each material says what it makes of `grain`. */
export interface Vertex {
  at: Vector3;
  colour: Color;
  grain: Vector2;
  glow: number;
  sway: number;
}

/** Seen from the front, `u` runs from 0 to 1 rightward and `v` upward. */
export type Shape = (vertex: Vertex, u: number, v: number) => void;

export interface Placing {
  x: number;
  y?: number;
  z: number;
  turn?: number;
  scale?: number;
  tint?: Rgb;
}

const LAYOUT = { position: [3, 0], normal: [3, 3], colour: [3, 6], grain: [2, 9], traits: [4, 11] } as const;
const STRIDE = 15;
const TINY = 1e-14;
const WHITE: Rgb = [1, 1, 1];

const vertex: Vertex = { at: new Vector3(), colour: new Color(), grain: new Vector2(), glow: 0, sway: 0 };
const across = new Vector3();
const along = new Vector3();

/** Gathers many small painted surfaces into one geometry, so that they cost one draw call. */
export class Builder {
  private data = new Float32Array(64 * STRIDE);
  private count = 0;
  private readonly corners: number[] = [];

  get isEmpty(): boolean {
    return this.count === 0;
  }

  /** A smooth grid of quads. Where its left and right edges meet, it closes without a seam. */
  sheet(columns: number, rows: number, paint: Paint, shape: Shape): void {
    const first = this.reserve((columns + 1) * (rows + 1));
    for (let row = 0, index = first; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        vertex.colour.fromArray(paint.colour);
        vertex.grain.set(0, 0);
        vertex.glow = paint.glow ?? 0;
        vertex.sway = paint.sway ?? 0;
        shape(vertex, column / columns, row / rows);
        this.store(index++ * STRIDE, paint);
      }
    }
    for (let row = 0; row <= rows; row++)
      this.knit(first + row * (columns + 1), columns, row > 0, row < rows);
  }

  /** A flat piece of any outline. `place` is given each corner as its `u` and `v`. */
  polygon(outline: Vector2[], paint: Paint, place: Shape): void {
    // Three gives each triangle anticlockwise, which is the front of a sheet.
    for (const triangle of ShapeUtils.triangulateShape(outline, [])) {
      this.sheet(1, 1, paint, (vertex, u, v) => {
        const { x, y } = outline[triangle[v === 1 ? 2 : u]];
        place(vertex, x, y);
      });
    }
  }

  /** Copies in all that another builder holds. A `turn` is a rotation about y. */
  stamp(model: Builder, { x, y = 0, z, turn = 0, scale = 1, tint = WHITE }: Placing): void {
    const first = this.reserve(model.count);
    const { data } = this;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    data.set(model.data.subarray(0, model.count * STRIDE), first * STRIDE);
    for (let at = first * STRIDE; at < this.count * STRIDE; at += STRIDE) {
      for (let vector = at; vector <= at + 3; vector += 3) {
        const oldX = data[vector];
        data[vector] = cos * oldX + sin * data[vector + 2];
        data[vector + 2] = cos * data[vector + 2] - sin * oldX;
      }
      data[at] = data[at] * scale + x;
      data[at + 1] = data[at + 1] * scale + y;
      data[at + 2] = data[at + 2] * scale + z;
      for (let channel = 0; channel < 3; channel++) data[at + 6 + channel] *= tint[channel];
    }
    for (const corner of model.corners) this.corners.push(first + corner);
  }

  toGeometry(): BufferGeometry {
    const buffer = new InterleavedBuffer(this.data.slice(0, this.count * STRIDE), STRIDE);
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(this.corners), 1));
    for (const [name, [size, offset]] of Object.entries(LAYOUT)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    }
    return geometry;
  }

  private reserve(vertices: number): number {
    this.count += vertices;
    if (this.count * STRIDE > this.data.length) {
      const larger = new Float32Array(2 * this.count * STRIDE);
      larger.set(this.data);
      this.data = larger;
    }
    return this.count - vertices;
  }

  private store(at: number, { afloat, figure = 1 }: Paint): void {
    const { data } = this;
    vertex.at.toArray(data, at);
    vertex.colour.toArray(data, at + 6);
    vertex.grain.toArray(data, at + 9);
    data[at + 11] = vertex.glow;
    data[at + 12] = vertex.sway;
    data[at + 13] = afloat ? 1 : 0;
    data[at + 14] = figure;
  }

  private span(from: number, to: number, out: Vector3): Vector3 {
    const { data } = this;
    const [start, end] = [from * STRIDE, to * STRIDE];
    return out.set(data[end] - data[start], data[end + 1] - data[start + 1], data[end + 2] - data[start + 2]);
  }

  private meet(one: number, other: number): boolean {
    return this.span(one, other, across).lengthSq() < TINY;
  }

  /** Gives one row its normals, and its triangles up to the next. A row drawn to a point makes half as many. */
  private knit(start: number, columns: number, hasBelow: boolean, hasAbove: boolean): void {
    const [down, up] = [hasBelow ? columns + 1 : 0, hasAbove ? columns + 1 : 0];
    const isPoint = this.meet(start, start + 1);
    const endsInPoint = this.meet(start + up, start + up + 1);
    const isClosed = columns > 2 && this.meet(start, start + columns);
    const measured = start + (isPoint ? up || -down : 0);
    for (let column = 0; column <= columns; column++) {
      const here = start + column;
      const left = column > 0 ? column - 1 : isClosed ? columns - 1 : 0;
      const right = column < columns ? column + 1 : isClosed ? 1 : columns;
      this.span(measured + left, measured + right, across).cross(this.span(here - down, here + up, along));
      across.normalize().toArray(this.data, here * STRIDE + 3);
      if (!hasAbove || column === columns) continue;
      if (!isPoint) this.corners.push(here, here + 1, here + up + 1);
      if (!endsInPoint) this.corners.push(here, here + up + 1, here + up);
    }
  }
}
