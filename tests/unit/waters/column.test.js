import { describe, expect, it } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { tierOf } from '@/catalogue/tiers';
import { bedDepthAt, sceneDepthOf, trueDepthOf } from '@/waters/column';
import { homeDepthsOf } from '@/waters/homeDepths';
import { GRID, WATERS } from './layout';

const ROUNDING = 1e-9;

describe.each(WATERS)('the column of water $tier', (water) => {
  const { bands } = water.column;
  const [, foot] = bands[2];
  const [, tierDepth] = tierOf(water.tier).depthM;
  const species = speciesInTier(water.tier);
  const scenes = Array.from({ length: 400 }, (_, index) => index / 10 - 2);

  it("has three bands in order, which end at the tier's depth", () => {
    expect(bands.flat()).toEqual(bands.flat().toSorted((a, b) => a - b));
    expect(foot).toBe([6, 8.9, 11.8, 14, 16.6, 20.5, 26.5, 30.5][water.tier - 1]);
    expect(trueDepthOf(water, foot)).toBe(tierDepth);
  });

  it('maps scene metres to true ones and back, rising past both ends', () => {
    for (const scene of scenes) {
      expect(trueDepthOf(water, scene + 0.1)).toBeGreaterThan(trueDepthOf(water, scene));
      expect(sceneDepthOf(water, trueDepthOf(water, scene))).toBeCloseTo(scene, 9);
    }
  });

  it('is true to scale down to 0.9 m', () => {
    for (const scene of [-1, 0, 0.6, 0.9]) expect(trueDepthOf(water, scene)).toBeCloseTo(scene, 9);
  });

  it('holds all of the bed', () => {
    expect(GRID.filter(({ x, z }) => bedDepthAt(water, x, z) > foot)).toEqual([]);
  });

  it('keeps each species in a layer at least 0.5 m thick, inside its real range', () => {
    for (const each of species) {
      const [top, bottom] = homeDepthsOf(each, water);
      expect(bottom - top, each.id).toBeGreaterThan(0.5 - ROUNDING);
      expect(bottom, each.id).toBeLessThanOrEqual(foot);
      expect(trueDepthOf(water, top), each.id).toBeGreaterThan(each.depthM[0] - ROUNDING);
      expect(trueDepthOf(water, bottom), each.id).toBeLessThan(each.depthM[1] + ROUNDING);
    }
  });

  it('puts surface fish at the top, and bottom fish as deep as they go', () => {
    for (const each of species) {
      const [top, bottom] = homeDepthsOf(each, water);
      if (each.habit === 'surface') expect(top, each.id).toBe(bands[0][0]);
      if (each.habit === 'bottom') {
        expect(trueDepthOf(water, bottom), each.id).toBeCloseTo(Math.min(each.depthM[1], tierDepth));
      }
    }
  });

  it('has at least two species in each band', () => {
    const homes = species.map((each) => homeDepthsOf(each, water));
    for (const [top, bottom] of bands) {
      const within = homes.filter((home) => Math.min(home[1], bottom) - Math.max(home[0], top) >= 0.5);
      expect(within.length).toBeGreaterThanOrEqual(2);
    }
  });

  it('has a common species for open water at any depth from the first band down', () => {
    const commons = species.filter(({ rarity }) => rarity === 'common');
    const depths = scenes.filter((at) => at >= bands[0][0] && at <= foot).map((at) => trueDepthOf(water, at));
    const isLivedIn = (depth) => commons.some(({ depthM }) => depth >= depthM[0] && depth <= depthM[1]);
    expect(depths.filter((depth) => !isLivedIn(depth))).toEqual([]);
  });
});
