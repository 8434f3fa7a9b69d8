import { Color, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { gridTriangles, sampleGrid } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import { toGeometries, toGeometry } from '@/render/core/geometry/toGeometry';

const SIZES = { position: 3, glow: 1, colour: 3 };

describe('the mesh builder', () => {
  it('takes numbers, lists and vectors, and keeps them as it grows', () => {
    const builder = new MeshBuilder(SIZES);
    builder.addVertex({ position: new Vector3(1, 2, 3), colour: new Color(0.5, 0.25, 1) });
    for (let x = 1; x < 500; x++) builder.addVertex({ position: [x, 0, 0], glow: 2 });
    const { position, glow, colour } = toGeometry(builder).attributes;
    expect([...builder.data.subarray(0, 7)]).toEqual([1, 2, 3, 0, 0.5, 0.25, 1]);
    expect([position.count, position.getX(499), glow.getX(499), colour.getY(0)]).toEqual([500, 499, 2, 0.25]);
  });

  it('gives each pass its own triangles over the same vertices, and copies both from another', () => {
    const [model, builder] = [new MeshBuilder(SIZES), new MeshBuilder(SIZES)];
    for (const x of [0, 1, 2, 3]) model.addVertex({ position: [x, 0, 0] });
    model.addTriangles('solid', [0, 1, 2], 1);
    model.addTriangles('halo', [0, 1, 2, 3, 2, 1], 0, (first) => first === 3);
    expect([builder.append(model), builder.append(model)]).toEqual([0, 4]);
    const { solid, halo } = toGeometries(builder, ['solid', 'halo']);
    expect([...solid.index.array]).toEqual([1, 2, 3, 5, 6, 7]);
    expect([...halo.index.array]).toEqual([3, 2, 1, 7, 6, 5]);
    expect(halo.attributes.position).toBe(solid.attributes.position);
    expect(solid.attributes.position.getX(7)).toBe(3);
  });
});

it.each([
  { faces: ['front'], stride: 1, count: 30, toward: 1 },
  { faces: ['back'], stride: 1, count: 30, toward: -1 },
  { faces: ['front'], stride: 2, count: 12, toward: 1 },
])('a grid is covered once by its $faces at a stride of $stride', ({ count, toward, ...options }) => {
  const points = sampleGrid(5, 3, (u, v) => new Vector3(u, v, 0));
  const corners = gridTriangles(5, 3, options).map((corner) => points[corner]);
  expect(corners).toHaveLength(3 * count);
  let area = 0;
  while (corners.length > 0) {
    const triangle = new Triangle(...corners.splice(0, 3));
    expect(triangle.getNormal(new Vector3()).z).toBeCloseTo(toward);
    area += triangle.getArea();
  }
  expect(area).toBeCloseTo(1);
});
