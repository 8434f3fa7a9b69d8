import { render } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { isSafeToInterrupt, isSafeToReload, isSafeToRestart } from '@/app/reloadSafety';
import { nearestOnDock } from '@/game/space/clearance';
import { step } from '@/game/step';
import { useStage } from '@/play/stores/stage';
import { useProgress } from '@/save/progress';
import { useUnsavedSettings } from '@/save/settings';
import { session } from './game.js';

beforeEach(() => {
  session.enterWater(1);
  useProgress.setState({ unsaved: false, damage: null });
  useUnsavedSettings.setState(null);
  useStage.setState({ scene: null });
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
])('when the line is %s, a reload is safe: %s', async (state, safe) => {
  session.world.line = { state, time: 0 };
  expect(await isSafeToReload()).toBe(safe);
});

test.each([
  ['it is midnight', () => (session.world.encounter = { stage: 'shadow' })],
  ['the save is unwritten', () => useProgress.setState({ unsaved: true })],
  ['a setting is unwritten', () => useUnsavedSettings.setState('{}')],
  ['a report of damage is unread', () => useProgress.setState({ damage: {} })],
  ['a dialog is open', () => render(<dialog open />)],
])('a reload is not safe while %s', async (_, disturb) => {
  expect(await isSafeToReload()).toBe(true);
  disturb();
  expect(await isSafeToReload()).toBe(false);
});

test.each([
  ['a score', ({ outing }) => (outing.score = 12)],
  ['lost sanity', ({ outing }) => (outing.sanity = 94)],
  ['way on', ({ angler }) => (angler.speed = 1)],
  ['a place far from the dock', ({ angler }) => (angler.z -= 20)],
])('with %s, a reload waits until the player leaves the lake or asks', async (_, play) => {
  useStage.setState({ scene: 'lake' });
  expect(await isSafeToReload()).toBe(true);
  play(session.world);
  expect([await isSafeToReload(), await isSafeToRestart(), await isSafeToInterrupt()]).toEqual([
    false,
    true,
    true,
  ]);
  useStage.setState({ scene: 'tank' });
  expect(await isSafeToReload()).toBe(true);
});

test('a rest at the dock makes a reload safe', async () => {
  useStage.setState({ scene: 'lake' });
  const { angler, outing, water } = session.world;
  Object.assign(angler, nearestOnDock(water.dock, angler));
  outing.score = 12;
  expect(await isSafeToReload()).toBe(false);
  step(session.world, { steer: { x: 0, z: 0 }, button: false, command: { kind: 'context' } }, session.kit);
  expect(await isSafeToReload()).toBe(true);
});
