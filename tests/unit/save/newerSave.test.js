// @vitest-environment jsdom
import { describe, expect, test, vi } from 'vitest';
import { mergeIn } from '@/save/operations';
import { NEW_PROGRESS } from '@/save/schema';
import VERSION_1 from '../../fixtures/saves/version-1.json?raw';
import { BACKUP, catchOf, fillStorage, KEY, openTab, stored } from './openTab.js';

const NEWER = JSON.stringify({ version: 2, state: { pearls: 4 } });
const INTERIM = 'cast-into-the-deep/interim';
const older = JSON.parse(VERSION_1).state;
const speciesIn = ({ tank }) => tank.map(({ species }) => species);

describe.each([
  ['the save', { [KEY]: NEWER, [BACKUP]: NEWER }],
  ['the backup of a damaged save', { [KEY]: NEWER.slice(0, 20), [BACKUP]: NEWER }],
  ['the backup of a missing save', { [BACKUP]: NEWER }],
])('when %s is from a newer version', (_, found) => {
  function open() {
    for (const entry of Object.entries(found)) localStorage.setItem(...entry);
    return openTab();
  }
  const expectUntouched = () =>
    expect([KEY, BACKUP].map((key) => localStorage.getItem(key))).toEqual([found[KEY] ?? null, NEWER]);

  test('catches are kept apart, across tabs and reloads', async () => {
    const [one, other] = [await open(), await openTab()];
    one.commit(catchOf('roach'));
    other.commit(catchOf('rudd'));
    const { progress, isInterim, unsaved } = (await openTab()).state();
    expect([speciesIn(progress), isInterim, unsaved]).toEqual([['roach', 'rudd'], true, false]);
    expectUntouched();
  });

  test('an import and starting over work', async () => {
    const { replace } = await open();
    expect([replace(older), stored(INTERIM)]).toEqual([null, older]);
    expect([replace(NEW_PROGRESS), stored('cast-into-the-deep/replaced')]).toEqual([null, older]);
    expectUntouched();
  });

  test('it does not give way for room', async () => {
    const { commit } = await open();
    fillStorage();
    commit(catchOf('roach'));
    vi.advanceTimersByTime(3000);
    expectUntouched();
  });
});

test('a sound save does not write over a newer backup', async () => {
  localStorage.setItem(BACKUP, NEWER);
  (await openTab(VERSION_1)).commit(catchOf('roach'));
  expect([stored().points, localStorage.getItem(BACKUP)]).toEqual([130, NEWER]);
});

test('a newer save that was kept for an undo is set aside before its place is taken', async () => {
  localStorage.setItem('cast-into-the-deep/replaced', NEWER);
  (await openTab(VERSION_1)).replace(NEW_PROGRESS);
  expect(localStorage.getItem('cast-into-the-deep/damaged-1')).toBe(NEWER);
});

test('play goes on from a backup that this version can read, and its fish are not doubled later', async () => {
  await openTab(VERSION_1);
  (await openTab(NEWER)).commit(catchOf('roach'));
  const { progress } = (await openTab(VERSION_1)).state();
  expect([speciesIn(progress), progress.points]).toEqual([['european-perch', 'roach'], 130]);
});

test.each([
  ['readable', () => localStorage.setItem(KEY, VERSION_1), ['european-perch', 'roach'], 130],
  ['gone', () => localStorage.removeItem(KEY), ['roach'], 10],
])(
  'once the newer save is %s, what was caught meanwhile joins the save, once',
  async (_, change, species, points) => {
    const { commit, sync } = await openTab(NEWER);
    commit(catchOf('roach'));
    change();
    sync();
    await openTab();
    expect([speciesIn(stored()), stored().points, stored().species.roach.caught]).toEqual([
      species,
      points,
      1,
    ]);
    expect(localStorage.getItem(INTERIM)).toBeNull();
  },
);

test('a merge brings rods and altars, and a second one changes nothing', () => {
  const merge = mergeIn(
    catchOf('roach')({ ...NEW_PROGRESS, rods: { reedcutter: 1, rivermark: 1 }, altars: [3] }),
  );
  expect(merge(older)).toMatchObject({ rods: { reedcutter: 2, rivermark: 1 }, altars: [3] });
  expect(merge(merge(older))).toEqual(merge(older));
});

test('a merge brings the record of a fish that was released', () => {
  const record = { caught: 4, cursed: 1, bestLengthCm: 44, bestWeightKg: 1.3 };
  const merge = mergeIn({ ...older, species: { 'european-perch': record } });
  expect(merge(older).species['european-perch']).toEqual(record);
});
