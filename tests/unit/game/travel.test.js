import { describe, expect, test } from 'vitest';
import { TIERS } from '@/catalogue/tiers';
import { contextOf } from '@/game/angler/context';
import { placeAngler } from '@/game/angler/placement';
import { bearing, distance } from '@/game/space/body';
import { isOpen } from '@/game/space/clearance';
import { DEEPEST_WADE } from '@/waters/measures';
import { startGame } from './play';

describe('on foot', () => {
  test('she faces her travel, and stops at the drop-off', () => {
    const { world, play } = startGame();
    const { angler, water } = world;
    play(1.5, { x: 1 });
    expect(angler.heading).toBeCloseTo(Math.PI / 2);
    expect(angler.x).toBeGreaterThan(1);
    play(8, { z: -1 });
    expect(angler).toMatchObject({ stance: 'wading', atDropOff: true });
    expect(water.depthAt(angler.x, angler.z)).toBeLessThanOrEqual(DEEPEST_WADE);
  });

  test('she is not put on a reed bank from which she could never wade back to the skiff', () => {
    const { world } = startGame();
    const bank = { x: 22, z: -29, heading: 0 };
    expect(world.water.depthAt(bank.x, bank.z)).toBeLessThan(DEEPEST_WADE);
    placeAngler(world, bank);
    expect(world.angler.stance).toBe('aboard');
  });

  test('she mantles into the skiff, and steps back down', () => {
    const { world, play, command } = startGame();
    const { angler, skiff } = world;
    expect(contextOf(world)).toBe('board');
    command('context');
    expect(angler.stance).toBe('mantling');
    play(3);
    expect(angler).toMatchObject({ stance: 'aboard', x: skiff.x, z: skiff.z });
    expect(contextOf(world)).toBe('stepDown');
    command('context');
    play(3);
    expect(angler.stance).toBe('wading');
    expect(distance(angler, skiff)).toBeGreaterThan(1);
  });
});

describe('the skiff', () => {
  test('is where she starts below tier 1, and cannot be left over deep water', () => {
    expect(startGame({ tier: 2 }).world.angler.stance).toBe('aboard');
    const { world } = startGame();
    placeAngler(world, { x: 0, z: -20, heading: 0 });
    expect([world.angler.stance, contextOf(world)]).toEqual(['aboard', null]);
  });

  test('goes to a clicked place and stops there', () => {
    const { world, step, play } = startGame({ tier: 6 });
    const place = { x: world.angler.x - 2, z: -24 };
    step({ command: { kind: 'goTo', ...place } });
    play(12);
    expect(distance(world.angler, place)).toBeLessThan(1);
    expect(world.angler).toMatchObject({ speed: 0, goal: null });
  });

  test('stops at the bounds, with a few commons about her in the open water', () => {
    const { world, play } = startGame({ tier: 6 });
    play(25, { z: -1 });
    expect(world.angler.z).toBe(-55);
    play(3);
    expect(world.lie).toBeNull();
    expect(world.shoal).toHaveLength(4);
    for (const fish of world.shoal) {
      expect(fish.species.rarity).toBe('common');
      expect(distance(fish, world.lure)).toBeLessThan(15);
    }
  });

  test.each(TIERS)('passes through neither the dock nor the obstacles of the $name', ({ number }) => {
    const { world, play } = startGame({ tier: number });
    const { dock, obstacles } = world.water;
    for (const target of [{ x: dock.x, z: dock.fromZ + 2 }, ...obstacles.slice(0, 6)]) {
      placeAngler(world, { x: target.x - 8, z: target.z - 3, heading: 1.5 });
      const ram = () => ({
        x: Math.sin(bearing(world.skiff, target)),
        z: -Math.cos(bearing(world.skiff, target)),
      });
      play(4, ram, () => !isOpen(world.skiff, 0.3, world.water));
      expect(isOpen(world.skiff, 0.3, world.water)).toBe(true);
    }
  });
});

describe('the shoal', () => {
  test('starts at 14, rises to 20, wanders, and is renewed', () => {
    const { world, play } = startGame();
    const first = world.shoal.map((fish) => ({ ...fish }));
    expect(first).toHaveLength(14);
    play(5);
    expect(world.shoal.slice(0, 14).every((fish, index) => distance(fish, first[index]) > 0)).toBe(true);
    play(80);
    expect(world.shoal).toHaveLength(20);
    expect(world.shoal.filter(({ id }) => id <= 14)).toEqual([]);
  });
});
