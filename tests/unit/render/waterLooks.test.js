import { describe, expect, it } from 'vitest';
import { waterIdOf } from '@/catalogue/tiers';
import { lookOf } from '@/render/environment/lake/looks';
import { MOST_RIDGES } from '@/render/environment/sky/Panorama';
import { skylineAt } from '@/render/environment/sky/skyline';
import { createBedGeometry } from '@/render/environment/lake/Bed';
import { createStreakGeometry } from '@/render/environment/surface/CurrentStreaks';
import { Marks } from '@/render/environment/surface/Marks';
import { waterOf } from '@/waters';

const TIERS = [1, 2, 3, 4, 5, 6, 7, 8];

describe('the shores', () => {
  it.each(TIERS)('tier %i fits the panorama and meets itself behind the viewer', (tier) => {
    const { ridges } = lookOf(waterIdOf(tier)).shore;
    expect(ridges.length).toBeLessThanOrEqual(MOST_RIDGES);
    for (const ridge of ridges) {
      const step = Math.abs(skylineAt(ridge, 180) - skylineAt(ridge, -180));
      expect(step).toBeLessThanOrEqual((ridge.pines ?? 0) + 0.01);
    }
  });

  it('leaves every fall in front of the land, since falls are drawn over it', () => {
    const inFront = TIERS.flatMap((tier) =>
      lookOf(waterIdOf(tier)).shore.ridges.flatMap(({ falls = [] }, row, ridges) =>
        falls.flatMap(({ bearing }) => ridges.slice(row + 1).map((nearer) => skylineAt(nearer, bearing))),
      ),
    );
    expect(inFront.length).toBeGreaterThan(0);
    expect(Math.max(...inFront)).toBeLessThan(0.3);
  });

  it.each(TIERS)('tier %i keeps the moon above the land', (tier) => {
    const { moon, shore } = lookOf(waterIdOf(tier));
    const skyline = Math.max(0, ...shore.ridges.map((ridge) => skylineAt(ridge, 0)));
    expect(((moon.elevation - moon.radius) * 180) / Math.PI).toBeGreaterThan(skyline);
  });
});

describe('the water', () => {
  it('draws a bed only where it is shallow enough to see', () => {
    expect(createBedGeometry(waterOf(1), 4.5, 20).index.count).toBeGreaterThan(0);
    expect(createBedGeometry(waterOf(6), 4.5, 20).index.count).toBe(0);
  });

  it('streaks a river with foam, and leaves still water clear', () => {
    expect(createStreakGeometry(waterOf(2)).index.count).toBeGreaterThan(0);
    expect(createStreakGeometry(waterOf(3)).index.count).toBe(0);
  });

  it('places her reflection at the skiff unless she is wading', () => {
    const marks = new Marks();
    marks.hull(4, 9, 0, 0);
    expect([marks.angler.x, marks.angler.y]).toEqual([4, 9]);
    marks.legs([{ x: 1, z: 2 }], true);
    marks.hull(4, 9, 0, 0);
    expect([marks.angler.x, marks.angler.y]).toEqual([1, 2]);
  });
});
