// @vitest-environment jsdom
import { describe, expect, test, vi } from 'vitest';
import VERSION_1 from '../../fixtures/saves/version-1.json?raw';
import { catchOf, KEY, openTab, refuseWrites, stored } from './openTab.js';

const fixture = JSON.parse(VERSION_1);
const saveOf = (changes) => JSON.stringify({ version: 1, state: { ...fixture.state, ...changes } });

test('a change is in storage by the time that commit returns', async () => {
  const { commit } = await openTab();
  commit(catchOf('roach'));
  expect(JSON.parse(localStorage.getItem(KEY))).toMatchObject({ version: 1, state: { points: 10 } });
});

test('opening a sound save leaves it as it is', async () => {
  const { state } = await openTab(VERSION_1);
  expect(state()).toEqual({
    progress: fixture.state,
    envelope: {},
    trouble: null,
    unsaved: false,
    isInterim: false,
    damage: null,
  });
  expect(localStorage.getItem(KEY)).toBe(VERSION_1);
});

test('ids and fields that this build does not know are kept', async () => {
  const state = {
    rods: { reedcutter: 1, starcaller: 2 },
    species: { kraken: { caught: 1, mood: 'ill' } },
    tank: [{ ...fixture.state.tank[0], species: 'kraken', nickname: 'Inky' }],
    pet: 'otter',
  };
  const { commit } = await openTab(JSON.stringify({ version: 1, state, note: 'mine' }));
  commit(catchOf('roach'));
  expect(JSON.parse(localStorage.getItem(KEY))).toMatchObject({
    state: { ...state, tank: [...state.tank, { species: 'roach' }] },
    note: 'mine',
  });
});

test('a save without altars stays without them', async () => {
  (await openTab(VERSION_1)).commit(catchOf('roach'));
  expect(stored()).not.toHaveProperty('altars');
});

describe('a damaged save', () => {
  const cut = VERSION_1.slice(0, 90);

  test('is set aside byte for byte, and the cause is named', async () => {
    const { commit, state } = await openTab(cut);
    commit(catchOf('roach'));
    expect(localStorage.getItem('cast-into-the-deep/damaged-1')).toBe(cut);
    expect(state().damage).toMatchObject({
      cause: expect.stringMatching(/cut short/),
      fellBackOn: 'nothing',
    });
  });

  test('never takes the place of an earlier one', async () => {
    for (const text of [cut, '', cut, 'null']) await openTab(text);
    const held = [1, 2, 3, 4].map((copy) => localStorage.getItem(`cast-into-the-deep/damaged-${copy}`));
    expect(held).toEqual([cut, '', 'null', null]);
  });

  test('stays under its key until there is room to set it aside', async () => {
    localStorage.setItem(KEY, cut);
    const setItem = Storage.prototype.setItem;
    const roomForSaveOnly = refuseWrites().mockImplementation(function (key, text) {
      if (key !== KEY) throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, text);
    });
    (await openTab()).commit(catchOf('roach'));
    expect(localStorage.getItem(KEY)).toBe(cut);
    roomForSaveOnly.mockRestore();
    vi.runOnlyPendingTimers();
    expect([localStorage.getItem('cast-into-the-deep/damaged-1'), stored().points]).toEqual([cut, 10]);
  });

  test.each([
    ['truncated', (text) => text.slice(0, 90), 'backup'],
    ['wrong in its points', (text) => text.replace('130', '"many"'), 'mending'],
    ['wrong in a rod', (text) => text.replace('"reedcutter":2', '"reedcutter":-2'), 'mending'],
    ['wrong in a record', (text) => text.replace('"caught":3', '"caught":null'), 'mending'],
    ['wrong in a fish', (text) => text.replace('0.46', '"heavy"'), 'mending'],
    ['wrong in its tank', (text) => text.replace(/"tank":.*\]/, '"tank":7'), 'mending'],
    ['one fish of junk longer', (text) => text.replace('"tank":[', '"tank":[7,'), 'mending'],
    ['all but gone', () => '{"version":1,"state":{"species":[]}}', 'mending'],
  ])('that is %s is made whole by its last good backup', async (_, damage, fellBackOn) => {
    (await openTab(VERSION_1)).commit(catchOf('roach'));
    const good = stored();
    const { state } = await openTab(damage(localStorage.getItem(KEY)));
    expect([state().progress, stored(), state().damage.fellBackOn]).toEqual([good, good, fellBackOn]);
  });

  test('has a backup even if it was only ever opened', async () => {
    await openTab(VERSION_1);
    expect((await openTab(cut)).state().progress).toEqual(fixture.state);
  });

  test('keeps whatever in it is newer than the backup', async () => {
    await openTab(VERSION_1);
    const { state } = await openTab(saveOf({ points: 30, rods: { reedcutter: 3 }, tier: 'deep' }));
    expect(state().progress).toEqual({ ...fixture.state, points: 30, rods: { reedcutter: 3 } });
  });

  test.each([
    ['tank', { tank: [{ species: 7 }, ...fixture.state.tank] }, {}],
    ['records', { species: { pike: 1, ...fixture.state.species } }, {}],
    ['rods', { rods: { rivermark: 0.5, ...fixture.state.rods } }, {}],
    ['altars', { altars: [5, 'six', 3] }, { altars: [5, 3] }],
    ['altars', { altars: 'all' }, { altars: [] }],
  ])('with no backup loses only its bad entry (%s)', async (name, bad, kept) => {
    const { state } = await openTab(saveOf(bad));
    expect(state().progress).toEqual({ ...fixture.state, ...kept });
    expect(state().damage).toMatchObject({
      cause: `the part with your ${name} was missing or wrong`,
      fellBackOn: 'salvage',
      fishAreSafe: !['tank', 'records'].includes(name),
    });
  });
});

test.each([
  ['within seconds', () => vi.advanceTimersByTime(10_000)],
  ['as the tab closes', () => document.dispatchEvent(new Event('pagehide'))],
])('with storage full, play goes on, and once there is room the catch is written %s', async (_, wait) => {
  const { commit, state } = await openTab(VERSION_1);
  const full = refuseWrites();
  commit(catchOf('roach'));
  vi.advanceTimersByTime(10_000);
  expect(state()).toMatchObject({ progress: { points: 130 }, trouble: 'full', unsaved: true });
  full.mockRestore();
  wait();
  expect([stored().points, state().trouble]).toEqual([130, null]);
});

test('a tab that hears of a catch that it has written over puts it back', async () => {
  const { commit } = await openTab();
  commit(catchOf('roach'));
  const newValue = JSON.stringify({ ...fixture, tabs: { closed: 1 } });
  document.dispatchEvent(new StorageEvent('storage', { key: KEY, newValue }));
  expect(stored().tank.map(({ species }) => species)).toEqual(['european-perch', 'roach']);
});

test.each([
  ['cleared', () => localStorage.clear(), 10],
  ['replaced by hand', () => localStorage.setItem(KEY, VERSION_1), 130],
])('a save that is %s does not get the earlier catches of an open tab', async (_, replace, points) => {
  const { commit, sync } = await openTab();
  commit(catchOf('roach'));
  replace();
  commit(catchOf('rudd'));
  sync();
  expect(stored().points).toBe(points);
});

test('a page that comes back through the history keeps the settings that were changed meanwhile', async () => {
  const { settings } = await openTab();
  (await openTab()).settings.setState({ units: 'imperial' });
  document.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  settings.setState({ muted: true });
  expect(stored('cast-into-the-deep/settings')).toMatchObject({ units: 'imperial', muted: true });
});
