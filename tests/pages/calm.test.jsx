import { render } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { isCalm } from '@/app/calm';
import { game } from '@/play/game';
import { useProgress } from '@/save/progress';

beforeEach(() => {
  game.enterWater(1);
  useProgress.setState({ trouble: null });
});

test.each([
  ['idle', true],
  ['casting', false],
  ['bite', false],
  ['fighting', false],
  ['landed', false],
  ['lost', true],
])('when the phase is %s, calm is %s', async (phase, calm) => {
  game.world.phase = phase;
  expect(await isCalm()).toBe(calm);
});

test.each([
  ['she aims a cast', () => (game.world.lure.windUp = 0)],
  ['it is midnight', () => (game.world.midnight = { stage: 'shadow' })],
  ['the save is unwritten', () => useProgress.setState({ trouble: { kind: 'full' } })],
  ['a dialog is open', () => render(<dialog open />)],
])('it is not calm while %s', async (_, disturb) => {
  expect(await isCalm()).toBe(true);
  disturb();
  expect(await isCalm()).toBe(false);
});
