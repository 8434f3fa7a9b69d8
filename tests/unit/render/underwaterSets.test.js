import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { QUALITY } from '@/render/core/quality';
import { DEEP_SETS } from '@/render/environment/underwater/sets';
import { Underwater } from '@/render/environment/underwater/Underwater';
import { waterOf } from '@/waters';
import { bedDepthAt } from '@/waters/column';

const RANGE = 6;

function trianglesIn({ geometry }) {
  const drawn =
    Math.min(geometry.drawRange.count, (geometry.index ?? geometry.attributes.position).count) / 3;
  return drawn * (geometry.instanceCount ?? 1);
}

test.each([1, 2, 3, 4, 5, 6, 7, 8].map(waterOf))(
  'on low, $id has no broken vertex, and fits the budget from every side of every lie',
  async (water) => {
    const underwater = new Underwater(QUALITY.low);
    await underwater.show(water, DEEP_SETS[water.id]);
    const meshes = underwater.root.children;
    for (const { geometry } of meshes)
      expect(geometry.attributes.position?.array.includes(NaN)).not.toBe(true);

    const camera = new PerspectiveCamera(56, 16 / 9);
    const frame = { time: 0, lanternStrength: 1, clear: 5, dread: 0, width: 320, height: 180, still: false };
    const counts = water.lies.flatMap(({ x, z }) =>
      Array.from({ length: 12 }, (_, side) => {
        const focus = new Vector3(x, -0.5 * bedDepthAt(water, x, z), z);
        camera.position.setFromCylindricalCoords(RANGE, (side * Math.PI) / 6, 0).add(focus);
        camera.lookAt(focus);
        underwater.update(camera, { ...frame, focus, lantern: focus }, 0);
        return meshes.filter(({ visible }) => visible).reduce((sum, mesh) => sum + trianglesIn(mesh), 0);
      }),
    );
    // Halfway down the Abyss there is little but snow.
    expect(Math.min(...counts)).toBeGreaterThan(water.id === 'abyss' ? 5_000 : 20_000);
    expect(Math.max(...counts)).toBeLessThan(90_000);
  },
  60_000,
);
