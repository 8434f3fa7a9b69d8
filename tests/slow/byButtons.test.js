import { expect, test } from 'vitest';
import { playByButtons } from './byButtons.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

test.each(SEEDS)('a campaign played by buttons alone is finished (seed %i)', (seed) => {
  const { species, altars } = playByButtons(seed);
  expect([species, altars.length]).toEqual([128, 5]);
});

test('it is finished though she climbs altars too soon', () => {
  const { species, idleClimbs } = playByButtons(21);
  expect(species).toBe(128);
  expect(idleClimbs).toBeGreaterThan(0);
});
