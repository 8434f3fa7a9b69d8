import { Color, ShapeUtils, Vector2, Vector3 } from 'three';
import { gridTriangles, visitGrid } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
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
  readonly at: Vector3;
  readonly colour: Color;
  readonly grain: Vector2;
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

/** glsl/placed.glsl reads these. The traits are glow, sway, whether it is afloat, and figure. */
const ATTRIBUTES = { position: 3, normal: 3, colour: 3, grain: 2, traits: 4 };
const TINY = 1e-14;
const WHITE: Rgb = [1, 1, 1];

const vertex: Vertex = { at: new Vector3(), colour: new Color(), grain: new Vector2(), glow: 0, sway: 0 };
const [across, along, start] = [new Vector3(), new Vector3(), new Vector3()];

/** Gathers many small painted surfaces into one geometry, so that they cost one draw call. */
export type SceneryBuilder = MeshBuilder<keyof typeof ATTRIBUTES>;

export const sceneryBuilder = (): SceneryBuilder => new MeshBuilder(ATTRIBUTES);

const span = (builder: SceneryBuilder, from: number, to: number, out: Vector3): Vector3 =>
  builder.get('position', to, out).sub(builder.get('position', from, start));

const meet = (builder: SceneryBuilder, one: number, other: number): boolean =>
  span(builder, one, other, across).lengthSq() < TINY;

/** Gives normals to the row that starts at the vertex `first`. `down` and `up` lead to the next rows, or are 0 at an edge. */
function setNormals(builder: SceneryBuilder, first: number, columns: number, down: number, up: number): void {
  const isClosed = columns > 2 && meet(builder, first, first + columns);
  // A row drawn to a point has no width to measure, so its neighbour's serves.
  const measured = first + (meet(builder, first, first + 1) ? up || -down : 0);
  for (let column = 0; column <= columns; column++) {
    const here = first + column;
    const left = column > 0 ? column - 1 : isClosed ? columns - 1 : 0;
    const right = column < columns ? column + 1 : isClosed ? 1 : columns;
    span(builder, measured + left, measured + right, across).cross(
      span(builder, here - down, here + up, along),
    );
    builder.set('normal', here, across.normalize());
  }
}

/** A smooth grid of quads. Where its left and right edges meet, it closes without a seam. */
export function addSheet(
  builder: SceneryBuilder,
  columns: number,
  rows: number,
  paint: Paint,
  shape: Shape,
): void {
  const { glow = 0, sway = 0, afloat = false, figure = 1 } = paint;
  const { at: position, colour, grain } = vertex;
  const [first, width] = [builder.count, columns + 1];
  visitGrid(columns, rows, (u, v) => {
    colour.fromArray(paint.colour);
    grain.set(0, 0);
    vertex.glow = glow;
    vertex.sway = sway;
    shape(vertex, u, v);
    builder.addVertex({
      position,
      colour,
      grain,
      traits: [vertex.glow, vertex.sway, Number(afloat), figure],
    });
  });
  for (let row = 0; row <= rows; row++)
    setNormals(builder, first + row * width, columns, row > 0 ? width : 0, row < rows ? width : 0);
  // Beside a row drawn to a point, half of the triangles have no area.
  builder.addTriangles('main', gridTriangles(columns, rows), first, (_, middle) => {
    const rowStart = middle - ((middle - first) % width);
    return !meet(builder, rowStart, rowStart + 1);
  });
}

/** A flat piece of any outline. `shape` is given each corner as its `u` and `v`. */
export function addPolygon(builder: SceneryBuilder, outline: Vector2[], paint: Paint, shape: Shape): void {
  // Three gives each triangle anticlockwise, which is the front of a sheet.
  for (const triangle of ShapeUtils.triangulateShape(outline, [])) {
    addSheet(builder, 1, 1, paint, (vertex, u, v) => {
      const { x, y } = outline[triangle[v === 1 ? 2 : u]];
      shape(vertex, x, y);
    });
  }
}

/** Copies in all that another builder holds. A `turn` is a rotation about y. */
export function addCopy(
  builder: SceneryBuilder,
  model: SceneryBuilder,
  { x, y = 0, z, turn = 0, scale = 1, tint = WHITE }: Placing,
): void {
  const first = builder.append(model);
  const { data, stride, offsets } = builder;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  function rotate(vector: number): void {
    const oldX = data[vector];
    data[vector] = cos * oldX + sin * data[vector + 2];
    data[vector + 2] = cos * data[vector + 2] - sin * oldX;
  }
  for (let at = first * stride; at < data.length; at += stride) {
    const position = at + offsets.position;
    rotate(position);
    rotate(at + offsets.normal);
    data[position] = data[position] * scale + x;
    data[position + 1] = data[position + 1] * scale + y;
    data[position + 2] = data[position + 2] * scale + z;
    for (let channel = 0; channel < 3; channel++) data[at + offsets.colour + channel] *= tint[channel];
  }
}
