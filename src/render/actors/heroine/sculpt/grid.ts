import { Vector3 } from 'three';
import { gridTriangles, sampleGrid } from '@/render/core/geometry/grid';
import type { Patch } from './shapes';

const SAME_POINT = 1e-10;

/** A patch sampled in rows, with normals that point away from each row's middle. */
export class Grid {
  readonly points: Vector3[];
  readonly normals: Vector3[];
  private insideOut = false;

  constructor(
    patch: Patch,
    readonly columns: number,
    readonly rows: number,
  ) {
    this.points = sampleGrid(columns, rows, (u, v) => patch(u, v));
    this.normals = this.points.map(() => new Vector3());
    this.sumNormals();
    if (this.outwardness() < 0) this.turnOver();
  }

  /** From now on it faces the other way. */
  turnOver(): this {
    this.insideOut = !this.insideOut;
    this.normals.forEach((normal) => normal.negate());
    return this;
  }

  at(column: number, row: number): number {
    return row * (this.columns + 1) + column;
  }

  /** Three corners for each triangle. A `stride` of 2 skips every other row and column. */
  triangles(stride = 1): number[] {
    const corners = gridTriangles(this.columns, this.rows, { stride });
    return this.insideOut ? corners.reverse() : corners;
  }

  /** Metres along the surface from each point to its top, bottom, left and right edges. */
  edgeDistances(): number[][] {
    const { points, columns, rows } = this;
    const down = points.map(() => 0);
    const across = points.map(() => 0);
    points.forEach((point, index) => {
      const above = index - columns - 1;
      if (above >= 0) down[index] = down[above] + point.distanceTo(points[above]);
      if (index % (columns + 1)) across[index] = across[index - 1] + point.distanceTo(points[index - 1]);
    });
    return points.map((_, index) => {
      const [column, row] = [index % (columns + 1), Math.floor(index / (columns + 1))];
      const [height, width] = [down[this.at(column, rows)], across[this.at(columns, row)]];
      return [down[index], height - down[index], across[index], width - across[index]];
    });
  }

  private sumNormals(): void {
    const { points, normals } = this;
    const triangles = this.triangles();
    const [face, edge] = [new Vector3(), new Vector3()];
    for (let first = 0; first < triangles.length; first += 3) {
      const corner = points[triangles[first]];
      face.subVectors(points[triangles[first + 1]], corner);
      face.cross(edge.subVectors(points[triangles[first + 2]], corner));
      for (let each = first; each < first + 3; each++) normals[triangles[each]].add(face);
    }
    for (let row = 0; row <= this.rows; row++) {
      const [start, end] = [this.at(0, row), this.at(this.columns, row)];
      const closed = points[start].distanceToSquared(points[end]) < SAME_POINT;
      if (closed) normals[end].copy(normals[start].add(normals[end]));
    }
    normals.forEach((normal) => (normal.lengthSq() > 0 ? normal.normalize() : normal.set(0, 1, 0)));
  }

  private outwardness(): number {
    let total = 0;
    for (let row = 0; row <= this.rows; row++) {
      const ring = this.points.slice(this.at(0, row), this.at(0, row + 1));
      const middle = ring.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(ring.length);
      ring.forEach((point, column) => {
        const normal = this.normals[this.at(column, row)];
        total += normal.dot(point) - normal.dot(middle);
      });
    }
    return total;
  }
}
