import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { QUALITY } from '@/render/core/quality';
import { Skiff } from '@/render/environment/scenery/Skiff';
import { SKIFF } from '@/waters/measures';
import { DOWN, firstHit } from './probe';

describe.each(Object.values(QUALITY))('the skiff on $level', (quality) => {
  const { root } = new Skiff(quality);
  const [hull, lid] = ['hull', 'lid'].map((name) => root.getObjectByName(name));
  const topOf = (mesh, x, z) => firstHit([mesh], new Vector3(x, 2, z), DOWN)?.y;

  it('is built to the measures that the rules use', () => {
    const { min, max } = new Box3().setFromObject(hull);
    expect(Math.abs(min.z + SKIFF.bow)).toBeLessThan(0.1);
    expect(max.z).toBeCloseTo(SKIFF.stern, 1);
    expect(max.x - min.x).toBeCloseTo(SKIFF.beam, 1);
  });

  it('has a clear floor where she stands, and a thole pin at the stern', () => {
    for (const z of [-0.5, 0, 0.5]) expect(topOf(hull, 0.01, z)).toBeCloseTo(SKIFF.floor);
    expect(topOf(hull, 0.002, SKIFF.stern + 0.001)).toBeCloseTo(SKIFF.gunwale + 0.08);
  });

  it('keeps the water out with a lid that ends at her sides', () => {
    expect(lid.material.depthWrite).toBe(true);
    expect(lid.renderOrder).toBeLessThan(RENDER_ORDER.surface);
    for (const [x, z] of [
      [0.55, 0],
      [-0.55, 0],
      [0, -1.6],
      [0.3, 1.4],
    ])
      expect(topOf(lid, x, z)).toBeGreaterThan(0.2);
    expect(topOf(lid, SKIFF.beam / 2, 0)).toBeLessThan(0);
  });
});
