// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { NEW_PROGRESS } from '@/save/schema';
import FINISHED from '../../../docs/finished-save.json?raw';
import { asksToLeave, BACKUP, catchOf, fillStorage, KEY, openTab, refuseWrites, stored } from './openTab.js';

const SAVE = JSON.stringify(JSON.parse(FINISHED));
const { tank } = JSON.parse(FINISHED).state;
const SETTINGS = 'cast-into-the-deep/settings';

test('the backup gives way to catches, and comes back with the room', async () => {
  const { commit, state } = await openTab(SAVE);
  fillStorage();
  commit(catchOf('roach'));
  commit(catchOf('rudd'));
  expect([state().unsaved, asksToLeave()]).toEqual([false, false]);
  expect((await openTab()).state().progress.tank).toHaveLength(tank.length + 2);
  localStorage.removeItem('filler');
  await openTab();
  expect(stored(BACKUP)).toEqual(stored());
});

test('the backup gives way to a setting', async () => {
  const { settings } = await openTab(SAVE);
  fillStorage();
  settings.setState({ units: 'imperial' });
  expect(stored(SETTINGS).units).toBe('imperial');
});

test('the undo and the damaged saves never give way', async () => {
  const { commit, state } = await openTab();
  for (const key of ['replaced', 'damaged-1']) localStorage.setItem(`cast-into-the-deep/${key}`, SAVE);
  fillStorage();
  const before = { ...localStorage };
  commit(catchOf('roach'));
  expect([state().unsaved, { ...localStorage }]).toEqual([true, before]);
});

test.each([
  ['there is no room to mend the save', fillStorage],
  ['storage takes no write at all', refuseWrites],
])('the only good copy stays when %s', async (_, obstruct) => {
  localStorage.setItem(KEY, SAVE.slice(0, 90));
  localStorage.setItem(BACKUP, SAVE);
  obstruct();
  const before = { ...localStorage };
  const { commit, settings } = await openTab();
  commit(catchOf('roach'));
  settings.setState({ units: 'imperial' });
  expect({ ...localStorage }).toEqual(before);
});

test('starting over in full storage keeps the undo, and no backup of the old save', async () => {
  const { replace } = await openTab(SAVE);
  fillStorage(10);
  expect(replace(NEW_PROGRESS)).toBeNull();
  expect([stored('cast-into-the-deep/replaced').tank, stored(BACKUP)]).toEqual([tank, NEW_PROGRESS]);
});

test.each([
  ['a catch', ({ commit }) => commit(catchOf('roach')), () => stored().points === 10],
  ['a setting', ({ settings }) => settings.setState({ muted: true }), () => stored(SETTINGS).muted],
])('leaving asks first until %s has been stored', async (_, change, isStored) => {
  const tab = await openTab();
  fillStorage();
  expect(asksToLeave()).toBe(false);
  change(tab);
  expect(asksToLeave()).toBe(true);
  localStorage.removeItem('filler');
  vi.advanceTimersByTime(3000);
  expect([isStored(), asksToLeave()]).toEqual([true, false]);
});

const PACE = { renderer: 'A GPU', level: 'medium', step: 1, fellAt: 0 };

test.each([
  ['full', fillStorage],
  ['blocked', refuseWrites],
])(
  "with storage %s, Auto's pace holds for the visit, and neither asks on leaving nor costs the backup",
  async (_, obstruct) => {
    const { note, settings } = await openTab(SAVE);
    obstruct();
    const before = { ...localStorage };
    note({ foundPace: PACE });
    expect([settings.getState().foundPace, asksToLeave()]).toEqual([PACE, false]);
    expect({ ...localStorage }).toEqual(before);
  },
);

test("Auto's pace does not hide a setting that is waiting, and is stored with it", async () => {
  const { note, settings } = await openTab();
  fillStorage();
  settings.setState({ muted: true });
  note({ foundPace: PACE });
  expect(asksToLeave()).toBe(true);
  localStorage.removeItem('filler');
  vi.advanceTimersByTime(3000);
  expect(stored(SETTINGS)).toMatchObject({ muted: true, foundPace: PACE });
  note({ foundPace: null });
  expect(stored(SETTINGS).foundPace).toBeNull();
});
