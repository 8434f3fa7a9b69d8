import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { STEP } from '@/game/clock';
import { BOUND, hasteOf } from '@/game/deer/deer';
import { createHerd } from '@/game/deer/herd';
import { Ground } from '@/render/actors/deer/Ground';
import { herdMesh } from '@/render/actors/deer/herdMesh';
import { firstBoneOf, LEGS, placeOf, SPINE } from '@/render/actors/deer/joints';
import { Rig } from '@/render/actors/deer/Rig';
import { thicketMesh } from '@/render/actors/deer/thickets';
import { QUALITY } from '@/render/core/quality';
import { Scenery } from '@/render/environment/scenery/Scenery';
import { DOWN, firstHit, surfacesWithin } from '../scenery/probe';
import { BANKS, pester } from './visits';

const MUZZLE = placeOf([1.12, 1.45]).sub(placeOf(SPINE.head.joint));

const hoofOf = ({ bones }, leg) =>
  bones[firstBoneOf(leg) + 2].localToWorld(placeOf(leg.joints[3]).sub(placeOf(leg.joints[2])));

describe.each(BANKS)('the deer drawn in water $tier', (place) => {
  const { bank, water } = place;
  const ground = new Ground(bank.islets, water, QUALITY.low);
  const syncFish = () => createHerd(bank, 0).deer.map(({ stag }) => new Rig(stag, ground));

  it('cost a few thousand triangles, with their thickets', () => {
    const meshes = [
      herdMesh(syncFish(), []),
      thicketMesh(createHerd(bank, 0).thickets, ground, QUALITY.high),
    ];
    expect(meshes.reduce((sum, { geometry }) => sum + geometry.index.count / 3, 0)).toBeLessThan(6000);
  });

  it.each(['low', 'high'])('have dry ground with no stone on it under every track, on %s', (level) => {
    const felt = new Ground(bank.islets, water, QUALITY[level]);
    const [{ x, z, height }] = bank.islets;
    const nearby = new Box3().expandByPoint(new Vector3(x, 0, z)).expandByScalar(14);
    const drawn = surfacesWithin(new Scenery(water, QUALITY[level]).root, ['stone'], nearby);
    for (const { points } of createHerd(bank, 0).deer.flatMap(({ tracks }) => tracks)) {
      for (const [index, { x, z }] of points.entries()) {
        const here = felt.heightAt(x, z);
        expect(here).toBeGreaterThan(0.05);
        expect(here).toBeLessThan(1.3 * height);
        for (let toward = 0; toward < 6; toward++) {
          const beside = felt.heightAt(x + 0.4 * Math.sin(toward), z + 0.4 * Math.cos(toward));
          expect(beside - here).toBeLessThan(0.2);
        }
        if (index % 20 === 0) expect(firstHit(drawn, new Vector3(x, 3, z), DOWN).y).toBeCloseTo(here, 1);
      }
    }
  });

  it('reach the water to drink', () => {
    const rigs = syncFish();
    createHerd(bank, 0).deer.forEach((deer, member) => {
      rigs[member].show({ ...deer, stoop: 1 }, 1, STEP, false);
      const { x, y, z } = rigs[member].bones[4].localToWorld(MUZZLE.clone());
      expect.soft(ground.heightAt(x, z)).toBeLessThan(0.02);
      expect.soft(Math.abs(y)).toBeLessThan(0.06);
    });
  });

  it('run level with reduced motion, and otherwise leap', () => {
    const [rig] = syncFish();
    const [stag] = createHerd(bank, 0).deer;
    const riseAndFall = (still) => {
      const heights = [0, 0.2, 0.4, 0.6, 0.8].map((strides) => {
        rig.show({ ...stag, speed: BOUND.speed, strides }, 1, STEP, still);
        return rig.bones[0].position.y;
      });
      return Math.max(...heights) - Math.min(...heights);
    };
    expect(riseAndFall(true)).toBe(0);
    expect(riseAndFall(false)).toBeGreaterThan(0.3);
  });

  it('keep their hooves out of the water and the ground, and two of them down except in flight', () => {
    const rigs = syncFish();
    const worst = { land: Infinity, sunk: 0, hovering: 0, leap: 0 };
    for (const seed of [1, 2]) {
      pester(place, seed, (herd) => {
        herd.deer.forEach((deer, member) => {
          rigs[member].show(deer, 1, STEP, false);
          if (deer.speed === 0 && deer.heading === deer.was.heading) return;
          const hooves = LEGS.map((leg) => hoofOf(rigs[member], leg));
          const gaps = hooves.map(({ x, y, z }) => y - ground.heightAt(x, z)).sort((a, b) => a - b);
          for (const { x, y, z } of hooves)
            if (y < 0.03) worst.land = Math.min(worst.land, ground.heightAt(x, z));
          worst.sunk = Math.max(worst.sunk, -gaps[0]);
          worst.leap = Math.max(worst.leap, gaps[0]);
          if (hasteOf(deer) === 0) worst.hovering = Math.max(worst.hovering, gaps[1]);
        });
      });
    }
    expect(worst.land).toBeGreaterThan(0);
    expect(worst.sunk).toBeLessThan(0.03);
    expect(worst.hovering).toBeLessThan(0.06);
    expect(worst.leap).toBeGreaterThan(0.3);
  });
});
