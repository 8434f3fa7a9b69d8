// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recordCatch } from '@/save/operations';
import VERSION_1 from '../../fixtures/saves/version-1.json?raw';

const KEY = 'cast-into-the-deep/save';
const fixture = JSON.parse(VERSION_1);
const catchOf = (species) =>
  recordCatch({ species, lengthCm: 20, weightKg: 0.1, cursed: false, caughtAt: '2026-01-01T00:00:00Z' }, 10);
const stored = () => JSON.parse(localStorage.getItem(KEY)).state;

/** Loads the store afresh, as a new tab does. */
async function openTab(text) {
  if (text !== undefined) localStorage.setItem(KEY, text);
  vi.resetModules();
  const { commit, useProgress } = await import('@/save/progress');
  return { commit, state: useProgress.getState };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
});

test.each([
  ['as written', VERSION_1],
  ['with a byte-order mark and CRLF', `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`],
])('a version 1 save opens whole, %s', async (_, text) => {
  const { state } = await openTab(text);
  expect(state()).toEqual({ progress: fixture.state, trouble: null, damage: null });
});

test('a change is in storage by the time that commit returns', async () => {
  const { commit } = await openTab();
  commit(catchOf('roach'));
  expect(JSON.parse(localStorage.getItem(KEY))).toMatchObject({ version: 1, state: { points: 10 } });
});

test('ids and fields that this build does not know are kept', async () => {
  const strange = {
    rods: { reedcutter: 1, starcaller: 2 },
    species: { kraken: { caught: 1, mood: 'ill' } },
    pet: 'otter',
  };
  const { commit } = await openTab(JSON.stringify({ version: 1, state: strange }));
  commit(catchOf('roach'));
  expect(stored()).toMatchObject(strange);
});

test('a truncated save is set aside byte for byte, and the cause is named', async () => {
  const cut = VERSION_1.slice(0, 90);
  const { commit, state } = await openTab(cut);
  commit(catchOf('roach'));
  expect(localStorage.getItem('cast-into-the-deep/damaged-1')).toBe(cut);
  expect(state().damage).toMatchObject({ cause: expect.stringMatching(/cut short/), fellBackOn: 'nothing' });
});

test.each([
  ['wrong in its points', (text) => text.replace('130', '"many"')],
  ['truncated', (text) => text.slice(0, 90)],
  ['missing its tank', (text) => text.replace(/"tank":.*\]/, '"tank":7')],
])('a save that is %s falls back on its last good backup', async (_, damage) => {
  (await openTab(VERSION_1)).commit(catchOf('roach'));
  const good = stored();
  const { state } = await openTab(damage(localStorage.getItem(KEY)));
  expect(state()).toMatchObject({ progress: good, damage: { fellBackOn: 'backup' } });
  expect(stored()).toEqual(good);
});

test('one bad entry does not cost the rest', async () => {
  const tank = [{ species: 7 }, ...fixture.state.tank];
  const { state } = await openTab(JSON.stringify({ version: 1, state: { ...fixture.state, tank } }));
  expect(state().progress).toEqual(fixture.state);
  expect(state().damage.cause).toMatch(/tank: fish 1/);
});

test('a save from a newer version is never written over', async () => {
  const newer = JSON.stringify({ version: 2, state: { pearls: 4 } });
  const { commit, state } = await openTab(newer);
  commit(catchOf('roach'));
  expect(localStorage.getItem(KEY)).toBe(newer);
  expect(state().trouble).toEqual({ kind: 'newer', version: 2 });
});

test('with storage full, play goes on and the write is retried until it succeeds', async () => {
  const { commit, state } = await openTab(VERSION_1);
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  commit(catchOf('roach'));
  vi.advanceTimersByTime(10_000);
  expect(state()).toMatchObject({ progress: { points: 130 }, trouble: { kind: 'full' } });
  full.mockRestore();
  vi.advanceTimersByTime(10_000);
  expect([stored().points, state().trouble]).toEqual([130, null]);
});

test('two tabs both keep their catches', async () => {
  const [one, other] = [await openTab(), await openTab()];
  one.commit(catchOf('roach'));
  other.commit(catchOf('rudd'));
  expect(stored().tank.map(({ species }) => species)).toEqual(['roach', 'rudd']);
});
