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
  ['stowed', true],
  ['aiming', false],
  ['flying', false],
  ['sinking', false],
  ['biting', false],
  ['fighting', false],
  ['landed', false],
  ['lost', true],
])('when the line is %s, calm is %s', async (state, calm) => {
  game.world.line = { state, time: 0 };
  expect(await isCalm()).toBe(calm);
});

test.each([
  ['it is midnight', () => (game.world.encounter = { stage: 'shadow' })],
  ['the save is unwritten', () => useProgress.setState({ trouble: { kind: 'full' } })],
  ['a dialog is open', () => render(<dialog open />)],
])('it is not calm while %s', async (_, disturb) => {
  expect(await isCalm()).toBe(true);
  disturb();
  expect(await isCalm()).toBe(false);
});
