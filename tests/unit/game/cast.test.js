import { describe, expect, test } from 'vitest';
import { phaseOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { startGame } from './play';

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
});

describe('the bite', () => {
  test.each([
    [1, 1.5],
    [8, 0.9],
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
