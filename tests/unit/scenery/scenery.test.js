import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { TIERS } from '@/catalogue/tiers';
import { LANTERN_ABOVE_DECK, lakeUniforms } from '@/render/environment/lake/lakeMaterial';
import { QUALITY } from '@/render/core/quality';
import { Scenery } from '@/render/environment/scenery/Scenery';
import { Skiff } from '@/render/environment/scenery/Skiff';
import { waterOf } from '@/waters';
import { surfaceHeight } from '@/waters/waves';
import { clustersOf, DOWN, firstHit, meshesOf, surfacesWithin } from './probe';

const WATERS = TIERS.map(({ number }) => waterOf(number));
const BUDGETS = [
  { level: 'low', calls: 9, triangles: 55_000 },
  { level: 'high', calls: 12, triangles: 120_000 },
];
const SOLIDS = ['stone', 'timber', 'glass'];

describe.each(WATERS)('the scenery of water $tier', (water) => {
  const { dock, obstacles } = water;
  const { root } = new Scenery(water, QUALITY.low);

  it.each(BUDGETS)(
    'fits the budget on $level, with the skiff, and has no broken vertex',
    ({ level, calls, triangles }) => {
      const meshes = [new Scenery(water, QUALITY[level]), new Skiff(QUALITY[level])].flatMap((each) =>
        meshesOf(each.root),
      );
      expect(meshes.length).toBeLessThanOrEqual(calls);
      expect(meshes.reduce((sum, { geometry }) => sum + geometry.index.count / 3, 0)).toBeLessThanOrEqual(
        triangles,
      );
      for (const { geometry } of meshes)
        expect(geometry.attributes.position.array.every(Number.isFinite)).toBe(true);
    },
  );

  it('hangs two glowing lanterns where the light comes from', () => {
    const { position, traits } = root.getObjectByName('dock').geometry.attributes;
    const glowing = [];
    for (let index = 0; index < position.count; index++) {
      if (traits.getX(index) > 0) glowing.push(new Vector3().fromBufferAttribute(position, index));
    }
    const lanterns = clustersOf(glowing, 0.3).map((points) =>
      new Box3().setFromPoints(points).getCenter(new Vector3()),
    );
    expect(lanterns).toHaveLength(2);
    dock.lanterns.forEach(({ x, z }, index) => {
      expect(
        lanterns[index].distanceTo(new Vector3(x, dock.deckHeight + LANTERN_ABOVE_DECK, z)),
      ).toBeLessThan(0.01);
    });
  });

  it('stands two crates on the deck', () => {
    const half = dock.width / 2 - 0.2;
    const above = new Box3(
      new Vector3(dock.x - half, dock.deckHeight + 0.3, dock.fromZ),
      new Vector3(dock.x + half, dock.deckHeight + 0.8, dock.toZ),
    );
    const raised = surfacesWithin(root, ['dock'], above);
    const tops = [];
    for (let x = above.min.x; x < above.max.x; x += 0.1) {
      for (let z = above.min.z; z < above.max.z; z += 0.1)
        tops.push(firstHit(raised, new Vector3(x, above.max.y, z), DOWN));
    }
    expect(clustersOf(tops.filter(Boolean), 0.16).filter((lid) => lid.length > 4)).toHaveLength(2);
  });

  it('draws each lone obstacle at the edge of its circle, at the waterline', () => {
    const gap = (one, other) => Math.hypot(one.x - other.x, one.z - other.z) - one.radius - other.radius;
    const lone = obstacles.filter(
      (each) => each !== water.altar && obstacles.every((other) => other === each || gap(each, other) > 0),
    );
    expect(lone.length).toBeGreaterThan(0);
    for (const { x, z, radius } of lone.slice(0, 12)) {
      const centre = new Vector3(x, 0.02, z);
      const nearby = surfacesWithin(
        root,
        SOLIDS,
        new Box3().expandByPoint(centre).expandByScalar(radius + 2),
      );
      const reaches = Array.from({ length: 12 }, (_, step) => {
        const outward = new Vector3().setFromCylindricalCoords(1, 0.1 + (step * Math.PI) / 6, 0);
        const from = centre.clone().addScaledVector(outward, radius + 2);
        return firstHit(nearby, from, outward.negate()).distanceTo(centre) / radius;
      });
      expect(Math.max(...reaches)).toBeLessThan(1.2);
      expect(reaches.reduce((sum, reach) => sum + reach) / reaches.length).toBeGreaterThan(0.8);
    }
  });
});

describe('a dock', () => {
  it('rides the swell if it is a raft, and carries its light along', () => {
    const water = waterOf(6);
    const scenery = new Scenery(water, QUALITY.low);
    const raft = scenery.root.getObjectByName('raft');
    const { width, fromZ, toZ, deckHeight } = water.dock;
    for (let time = 0; time < 20; time += 0.5) {
      scenery.update(time);
      const corner = raft.localToWorld(new Vector3(width / 2, 0, (toZ - fromZ) / 2));
      expect(Math.abs(corner.y - surfaceHeight(water, corner.x, corner.z, time))).toBeLessThan(
        deckHeight / 2,
      );
      const flame = raft.worldToLocal(lakeUniforms.uLanterns.value[0].clone());
      expect(flame.y).toBeCloseTo(deckHeight + LANTERN_ABOVE_DECK);
    }
  });
});
