// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import FINISHED from '../../fixtures/saves/finished-0.1.0.json?raw';
import RELEASED from '../../fixtures/saves/storage-0.1.0.json';
import { KEY, openTab } from './openTab.js';

const stateOf = (name) => JSON.parse(RELEASED[`cast-into-the-deep/${name}`]).state;
const NO_NOTICE = { damage: null, trouble: null, isInterim: false };

test('everything that 0.1.0 left in storage opens whole, and is left as it was', async () => {
  for (const entry of Object.entries(RELEASED)) localStorage.setItem(...entry);
  const { state, settings } = await openTab();
  const { progressIn } = await import('@/save/replace');
  expect(state()).toMatchObject(NO_NOTICE);
  expect(state().progress).toEqual(stateOf('save'));
  expect(settings.getState()).toMatchObject(stateOf('settings'));
  expect(progressIn(localStorage.getItem('cast-into-the-deep/replaced'))).toEqual(stateOf('replaced'));
  expect({ ...localStorage }).toEqual(RELEASED);
});

test('the finished save of 0.1.0 opens and imports whole', async () => {
  const { state } = await openTab(FINISHED);
  const { readSaveFile } = await import('@/save/file');
  vi.useRealTimers();
  expect(state()).toMatchObject(NO_NOTICE);
  for (const progress of [state().progress, await readSaveFile(new Blob([FINISHED]))])
    expect(progress).toEqual(JSON.parse(FINISHED).state);
});

test('importing the stores reads, writes and listens to nothing', async () => {
  localStorage.setItem(KEY, FINISHED);
  const calls = [
    vi.spyOn(Storage.prototype, 'getItem'),
    vi.spyOn(Storage.prototype, 'setItem'),
    vi.spyOn(document, 'addEventListener'),
  ];
  vi.resetModules();
  await Promise.all([import('@/save/start'), import('@/save/replace')]);
  for (const call of calls) expect(call).not.toHaveBeenCalled();
});
