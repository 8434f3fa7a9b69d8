import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { formOf } from '@/anatomy/form';
import { FORMS } from '@/anatomy/species';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { COARSE_STEPS, FINE_STEPS, PART, VERTEX_VALUES } from '@/render/actors/fish/mesh/vertex';

/** Each detail, and both ends of the range of qualities. */
const LEVELS = [
  ['far', 'low'],
  ['tank', 'high'],
  ['near', 'low'],
];

function unpack({ vertices }) {
  return Array.from({ length: vertices.length / VERTEX_VALUES }, (_, index) => {
    const [x, y, z, , normalX, normalY, normalZ, part] = vertices.subarray(index * VERTEX_VALUES);
    const opening = vertices.subarray(index * VERTEX_VALUES + 16, (index + 1) * VERTEX_VALUES);
    const [gapeX, gapeY, flareX, flareZ] = Array.from(opening, (steps) => steps / COARSE_STEPS);
    return {
      gape: Math.hypot(gapeX, gapeY),
      flare: Math.hypot(flareX, flareZ),
      drop: -gapeY,
      at: [x / COARSE_STEPS, y / COARSE_STEPS, z / COARSE_STEPS],
      normal: Math.hypot(normalX, normalY, normalZ) / FINE_STEPS,
      part,
    };
  });
}

function sizeOf(vertices, axis) {
  const values = vertices.map(({ at }) => at[axis]);
  return Math.max(...values) - Math.min(...values);
}

/** Positive if the triangles of a closed surface face outward. */
function volumeOf(vertices, corners) {
  let volume = 0;
  for (let corner = 0; corner < corners.length; corner += 3) {
    const [a, b, c] = [0, 1, 2].map((step) => new Vector3(...vertices[corners[corner + step]].at));
    volume += a.dot(b.cross(c)) / 6;
  }
  return volume;
}

describe.each(Object.keys(FORMS))('%s', (id) => {
  it.each(LEVELS)('builds a sound %s mesh on %s', (detail, quality) => {
    const recipe = RECIPES[detail][quality];
    const mesh = buildMesh(formOf(id), recipe);
    const vertices = unpack(mesh);
    expect(vertices.length).toBeLessThanOrEqual(recipe.maxVertices);
    expect(vertices.filter(({ normal }) => Math.abs(normal - 1) > 0.01)).toEqual([]);
    expect(vertices.some(({ part }) => part === PART.eye)).toBe(true);

    expect(mesh.indices.solid.length).toBeGreaterThan(300);
    for (const indices of [mesh.indices, mesh.tinyIndices].flatMap(Object.values)) {
      expect(indices.length % 3).toBe(0);
      expect(indices.every((index) => index < vertices.length)).toBe(true);
      // The shader interpolates the part, so the corners of a triangle must agree on it.
      const partAt = (corner) => vertices[indices[corner]].part;
      expect(indices.every((_, corner) => partAt(corner) === partAt(corner - (corner % 3)))).toBe(true);
    }

    // Only front faces are drawn, and the shader mirrors a right-eyed flatfish.
    const outward = formOf(id).flatfish?.eyed === 'right' ? -1 : 1;
    for (const { solid } of [mesh.indices, mesh.tinyIndices])
      expect(outward * volumeOf(vertices, solid)).toBeGreaterThan(0);

    const sizes = [0, 1, 2].map((axis) => sizeOf(vertices, axis));
    expect(Math.min(...sizes)).toBeGreaterThan(1);
    expect(mesh.extent).toBeGreaterThan(40);
    expect(mesh.extent).toBeLessThanOrEqual(Math.max(...sizes) + 0.02);
  });
});

describe('the builder', () => {
  const build = (id, more) => buildMesh({ ...formOf(id), ...more }, RECIPES.tank.high);

  it('refuses a form with a gap in its numbers', () => {
    expect(() => build('roach', { depth: NaN })).toThrow('not a number');
  });

  it('measures a ray across its wings', () => {
    const mesh = build('giant-manta');
    expect(mesh.extent).toBeCloseTo(sizeOf(unpack(mesh), 2), 1);
  });

  it("puts both of a flatfish's eyes on one side", () => {
    const sidesOfEyes = (id) =>
      new Set(unpack(build(id)).flatMap(({ part, at }) => (part === PART.eye ? [Math.sign(at[2])] : [])));
    expect(sidesOfEyes('european-plaice').size).toBe(1);
    expect(sidesOfEyes('roach').size).toBe(2);
  });

  it('faces a fleshy fin outward, whether it stands up or hangs down', () => {
    const mesh = build('ocean-sunfish');
    const vertices = unpack(mesh);
    for (const way of [1, -1]) {
      const fin = mesh.indices.solid.filter((_, corner, all) => {
        const { part, at } = vertices[all[corner - (corner % 3)]];
        return part === PART.medianFin && way * (at[1] - mesh.centre[1]) > 0;
      });
      expect(volumeOf(vertices, fin)).toBeGreaterThan(0);
    }
  });

  it('stands a seahorse upright', () => {
    const vertices = unpack(build('long-snouted-seahorse'));
    expect(sizeOf(vertices, 1)).toBeGreaterThan(1.5 * sizeOf(vertices, 0));
  });

  it.each(['european-perch', 'northern-pike', 'great-white-shark', 'european-eel', 'blue-marlin'])(
    'drops the jaw of a %s, lifts its snout, and leaves its tail alone',
    (id) => {
      const vertices = unpack(build(id));
      const drops = vertices.map(({ drop }) => drop);
      expect(Math.max(...drops)).toBeGreaterThan(3);
      expect(Math.min(...drops)).toBeLessThan(-1);
      expect(vertices.filter(({ at, gape, flare }) => at[0] > 75 && gape + flare > 0)).toEqual([]);
    },
  );

  it.each(['european-perch', 'great-white-shark'])('spreads the gills of a %s', (id) => {
    expect(Math.max(...unpack(build(id)).map(({ flare }) => flare))).toBeGreaterThan(1);
  });

  it('gives a halo to a lure, and none to a plain fish', () => {
    expect(build('humpback-anglerfish').indices.halo.length).toBeGreaterThan(0);
    expect(build('roach').indices.halo).toHaveLength(0);
  });
});
