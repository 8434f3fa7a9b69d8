import { describe, expect, test } from 'vitest';
import { TIERS } from '@/catalogue/tiers';
import { placeAngler } from '@/game/angler/placement';
import { phaseOf, suitorOf } from '@/game/line/state';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { startGame } from './play';

const outOfReach = (world) => world.shoal.forEach((fish) => (fish.wary = 60));

describe('the cast', () => {
  test('fires on release, and a tap goes 4.2 m ahead', () => {
    const { world, play, step } = startGame();
    play(0.1, { button: true });
    expect(phaseOf(world)).toBe('idle');
    step();
    expect(phaseOf(world)).toBe('casting');
    expect([world.lure.x, world.lure.z]).toEqual([0, -4.2]);
  });

  test('goes farther when held, up to the range of the rod', () => {
    const ranges = [0.6, 5].map((seconds) => {
      const { world, play, step } = startGame();
      play(seconds, { button: true });
      step();
      return distance(world.angler, world.lure);
    });
    expect(ranges[0]).toBeGreaterThan(5);
    expect(ranges[0]).toBeLessThan(8);
    expect(ranges[1]).toBe(9);
  });

  test('is not fired by a pause that lifts the button', () => {
    const { world, play, command } = startGame();
    play(0.5, { button: true });
    command('letGo');
    play(0.5);
    expect(phaseOf(world)).toBe('idle');
  });

  test('ends in "no bite" 1.85 s after the splash when no fish is coming', () => {
    const { world, tap, play } = startGame();
    outOfReach(world);
    tap();
    play(5, {}, () => world.line.state === 'sinking');
    expect(play(5, {}, () => phaseOf(world) === 'lost')).toBeCloseTo(1.85, 1);
    expect(world.lastLoss).toBe('noBite');
  });

  test('is retrieved, at no loss, by a press before the bite', () => {
    const { world, tap, play } = startGame();
    tap();
    tap();
    play(1);
    expect(world).toMatchObject({ line: { state: 'stowed' }, lastLoss: null });
  });

  test('is carried by the current of the River Mouth', () => {
    const { world, tap, play } = startGame({ tier: 2 });
    outOfReach(world);
    tap();
    const fell = { ...world.lure };
    play(2);
    expect(distance(fell, world.lure)).toBeGreaterThan(0.3);
  });

  test.each(TIERS)(
    'aimed at a fish in the $name gets that fish within 6 s, 85% of the time',
    ({ number }) => {
      const casts = Array.from({ length: 20 }, (_, seed) => {
        const { world, play } = startGame({ tier: number, seed });
        const [fish] = world.shoal;
        play(2);
        const heading = bearing(world.angler, fish);
        placeAngler(world, { ...pointFrom(fish, heading, -4.2, {}), heading });
        play(0.2, { button: true });
        play(6, {}, () => phaseOf(world) === 'bite');
        return phaseOf(world) === 'bite' && suitorOf(world) === fish;
      });
      expect(casts.filter(Boolean).length / casts.length).toBeGreaterThanOrEqual(0.85);
    },
  );
});

describe('the bite', () => {
  test.each([
    [1, 1.5],
    [8, 0.7],
  ])('is missed in tier %i after %f s, on the first rod', (tier, seconds) => {
    const { world, getBite, play } = startGame({ tier, kit: startGame().kit });
    getBite();
    expect(play(3, {}, () => phaseOf(world) !== 'bite')).toBeCloseTo(seconds, 1);
    expect(world.lastLoss).toBe('lateStrike');
  });

  test('becomes a fight on a press, and a strike that stays held goes on as reeling', () => {
    const { world, hook, play } = startGame();
    const fight = hook();
    play(0.5, { button: true });
    expect(phaseOf(world)).toBe('fighting');
    expect(fight.stamina).toBeLessThan(fight.fullStamina);
  });
});
