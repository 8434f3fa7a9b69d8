import { Texture } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { LAYER } from '@/render/environment/lake/lakeMaterial';
import { QUALITY } from '@/render/core/quality';

// Painting needs a canvas, and adds no triangle.
vi.mock('@/render/actors/heroine/fabrics', () => ({ paintFabrics: () => new Texture() }));

describe('what she costs, all passes counted', () => {
  it.each([
    ['low', 10, 35_000],
    ['high', 14, 110_000],
  ])('on %s is at most %i draw calls and %i triangles', async (level, mostCalls, mostTriangles) => {
    const heroine = new Heroine(QUALITY[level]);
    await heroine.prepare();
    heroine.setRod('moonthread');
    const passes = QUALITY[level].mirror ? [LAYER.screen, LAYER.mirrored] : [LAYER.screen];
    const drawn = passes.flatMap((layer) =>
      heroine.root.children.filter(({ isMesh, layers }) => isMesh && layers.isEnabled(layer)),
    );
    expect(drawn.length).toBeLessThanOrEqual(mostCalls);
    expect(drawn.reduce((total, { geometry }) => total + geometry.index.count / 3, 0)).toBeLessThanOrEqual(
      mostTriangles,
    );
    for (const { geometry } of drawn) {
      for (const { array } of Object.values(geometry.attributes))
        expect(array.every(Number.isFinite)).toBe(true);
    }
  });
});
