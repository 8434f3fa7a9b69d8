import { Vector3 } from 'three/src/math/Vector3.js';
import { type Body, type Point, uFromX } from '@/anatomy/Body';
import { type Layout, layoutOf, uvIn } from '@/anatomy/skin/layout';
import { samples } from '@/maths/curves';
import { clamp, TAU } from '@/maths/scalar';
import { type Face, gridTriangles, sampleGrid } from '@/render/core/geometry/grid';
import { addVertex, type FishBuilder, fishBuilder, type Pass, type Vertex } from './vertex';

export interface PatchOptions {
  /** Which flanks get a copy: 1 is the side as described, -1 its mirror image. */
  sides?: readonly number[];
  pass?: Pass;
  /** Only the front of a solid patch is drawn: the side from which `u` turns anticlockwise to `v`, or with `flip` the other. */
  flip?: boolean;
  /** Draws its back as well. */
  twoFaced?: boolean;
}

export interface TubeRing extends Vertex {
  radius: number;
  /** Scales its width across the body. */
  flatten?: number;
}

export const BOTH_SIDES = [-1, 1];
export const ONE_SIDE = [1];

const NO_AREA = 1e-6;

const [one, two, three] = [new Vector3(), new Vector3(), new Vector3()];

export const vector = ({ x, y, z }: Point): Vector3 => new Vector3(x, y, z);

/** One species' mesh while it is being built. */
export interface FishDraft {
  body: Body;
  /** Scales every tessellation. */
  density: number;
  /** Whether there is room for lips and a raised gill cover. */
  fine: boolean;
  layout: Layout;
  builder: FishBuilder;
}

export const fishDraft = (body: Body, density: number): FishDraft => ({
  body,
  density,
  fine: density > 0.3,
  layout: layoutOf(body.form),
  builder: fishBuilder(),
});

export const skinUv = ({ layout }: FishDraft, x: number, turn: number): [number, number] =>
  uvIn(layout, 'body', uFromX(x), clamp(turn / 2 + 0.5));

function hasArea(builder: FishBuilder, a: number, b: number, c: number): boolean {
  builder.get('position', a, one);
  builder.get('position', b, two).sub(one);
  return two.cross(builder.get('position', c, three).sub(one)).length() > NO_AREA;
}

export function addPatch(
  { builder }: FishDraft,
  columns: number,
  rows: number,
  vertexAt: (u: number, v: number, column: number) => Vertex,
  { sides = BOTH_SIDES, pass = 'solid', flip = false, twoFaced = false }: PatchOptions = {},
): void {
  // It is listed column by column, so the grid is its transpose, and the grid's back is its front.
  const grid = sampleGrid(rows, columns, (v, u, _row, column) => vertexAt(u, v, column));
  const at = (column: number, row: number): Point =>
    grid[clamp(column, 0, columns) * (rows + 1) + clamp(row, 0, rows)].position;
  grid.forEach((vertex, index) => {
    if (vertex.normal) return;
    const [column, row] = [Math.floor(index / (rows + 1)), index % (rows + 1)];
    const normal = vector(at(column + 1, row))
      .sub(at(column - 1, row))
      .cross(vector(at(column, row + 1)).sub(at(column, row - 1)));
    vertex.normal = normal.lengthSq() ? normal.setLength(flip ? -1 : 1) : new Vector3(0, 0, 1);
  });

  for (const side of sides) {
    const first = builder.count;
    const isForward = side > 0 ? !flip : flip;
    const faces: Face[] = twoFaced ? ['back', 'front'] : [isForward ? 'back' : 'front'];
    for (const vertex of grid) addVertex(builder, vertex, side);
    // Where a patch closes to a point, half of each quad has no area. A halo has none until the shader opens it.
    builder.addTriangles(
      pass,
      gridTriangles(rows, columns, { faces }),
      first,
      (a, b, c) => pass === 'halo' || hasArea(builder, a, b, c),
    );
  }
}

export function addTube(
  draft: FishDraft,
  segments: number,
  facets: number,
  ringAt: (share: number) => TubeRing,
  options?: PatchOptions,
): void {
  const across = new Vector3(0.05, 0.08, 1);
  const rings = samples(segments, (share) => {
    const tangent = vector(ringAt(Math.min(share + 0.01, 1)).position)
      .sub(ringAt(Math.max(share - 0.01, 0)).position)
      .normalize();
    // Carrying `across` from ring to ring keeps the tube from twisting.
    across.projectOnPlane(tangent).normalize();
    return { ring: ringAt(share), tangent, across: across.clone() };
  });
  addPatch(
    draft,
    segments,
    facets,
    (_, around, column) => {
      const { ring, tangent, across } = rings[column];
      const { radius, flatten = 1, ...vertex } = ring;
      const outward = across.clone().applyAxisAngle(tangent, -around * TAU);
      const position = vector(ring.position).add({
        x: outward.x * radius,
        y: outward.y * radius,
        z: outward.z * radius * flatten,
      });
      return { ...vertex, position, normal: outward.setZ(outward.z / flatten).normalize() };
    },
    options,
  );
}
