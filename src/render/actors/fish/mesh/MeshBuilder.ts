import { Vector3 } from 'three/src/math/Vector3.js';
import { type Body, type Point, uFromX } from '@/anatomy/Body';
import { type Layout, layoutOf, uvIn } from '@/anatomy/skin/layout';
import { samples } from '@/maths/curves';
import { clamp, TAU } from '@/maths/scalar';
import type { Pass, Vertex } from './vertex';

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

export const vector = ({ x, y, z }: Point): Vector3 => new Vector3(x, y, z);

const mirrored = (point: Point | undefined): Point | undefined =>
  point && { x: point.x, y: point.y, z: -point.z };

/** Collects parametric patches into one list of vertices, with the triangles of each pass. */
export class MeshBuilder {
  readonly vertices: Vertex[] = [];
  readonly indices: Record<Pass, number[]> = { solid: [], membrane: [], halo: [] };
  readonly layout: Layout;
  /** Whether there is room for lips and a raised gill cover. */
  readonly fine: boolean;

  constructor(
    readonly body: Body,
    readonly density: number,
  ) {
    this.layout = layoutOf(body.form);
    this.fine = density > 0.3;
  }

  /** How many segments to use where a density of 1 would use `full`. */
  steps(full: number, least: number): number {
    return Math.max(least, Math.round(full * this.density));
  }

  skinUv(x: number, turn: number): [number, number] {
    return uvIn(this.layout, 'body', uFromX(x), clamp(turn / 2 + 0.5));
  }

  patch(
    columns: number,
    rows: number,
    vertexAt: (u: number, v: number, column: number) => Vertex,
    options: PatchOptions = {},
  ): void {
    const { sides = BOTH_SIDES, pass = 'solid', flip = false, twoFaced = false } = options;
    const grid = samples(columns, (u, column) => samples(rows, (v) => vertexAt(u, v, column)));
    const at = (column: number, row: number): Point =>
      grid[clamp(column, 0, columns)][clamp(row, 0, rows)].position;
    grid.forEach((line, column) =>
      line.forEach((vertex, row) => {
        if (vertex.normal) return;
        const normal = vector(at(column + 1, row))
          .sub(at(column - 1, row))
          .cross(vector(at(column, row + 1)).sub(at(column, row - 1)));
        vertex.normal = normal.lengthSq() ? normal.setLength(flip ? -1 : 1) : new Vector3(0, 0, 1);
      }),
    );

    for (const side of sides) {
      const first = this.vertices.length;
      const isForward = side > 0 ? !flip : flip;
      for (const vertex of grid.flat()) {
        const { position, normal, stroke } = vertex;
        this.vertices.push(
          side > 0
            ? vertex
            : {
                ...vertex,
                position: { ...position, z: -position.z },
                normal: mirrored(normal),
                stroke: mirrored(stroke),
              },
        );
      }
      for (let column = 0; column < columns; column++) {
        for (let row = 0; row < rows; row++) {
          const a = first + column * (rows + 1) + row;
          const b = a + rows + 1;
          if (isForward || twoFaced) this.quad(pass, a, b, b + 1, a + 1);
          if (!isForward || twoFaced) this.quad(pass, a, a + 1, b + 1, b);
        }
      }
    }
  }

  tube(segments: number, facets: number, ringAt: (share: number) => TubeRing, options?: PatchOptions): void {
    const across = new Vector3(0.05, 0.08, 1);
    const rings = samples(segments, (share) => {
      const tangent = vector(ringAt(Math.min(share + 0.01, 1)).position)
        .sub(ringAt(Math.max(share - 0.01, 0)).position)
        .normalize();
      // Carrying `across` from ring to ring keeps the tube from twisting.
      across.projectOnPlane(tangent).normalize();
      return { ring: ringAt(share), tangent, across: across.clone() };
    });
    this.patch(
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

  /** Where a patch closes to a point, half of each quad has no area, and is left out. A halo is opened by the shader. */
  private quad(pass: Pass, a: number, b: number, c: number, d: number): void {
    for (const corners of [
      [a, b, c],
      [a, c, d],
    ]) {
      const [one, two, three] = corners.map((corner) => vector(this.vertices[corner].position));
      if (pass === 'halo' || two.sub(one).cross(three.sub(one)).length() > NO_AREA)
        this.indices[pass].push(...corners);
    }
  }
}
