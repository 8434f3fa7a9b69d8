// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { wakeAltar } from '@/save/operations';
import { NEW_PROGRESS } from '@/save/schema';
import FINISHED from '../../../docs/finished-save.json?raw';
import { BACKUP, catchOf, fillStorage, KEY, openTab, stored } from './openTab.js';

const finished = JSON.parse(FINISHED).state;

/** Returns the stored text of a finished game with one more catch. */
async function play() {
  (await openTab(JSON.stringify({ version: 1, state: { ...finished, pet: 'otter' } }))).commit(
    catchOf('roach'),
  );
  return localStorage.getItem(KEY);
}

test.each([
  ...[...Object.keys(finished), 'pet'].map((field) => [
    `"${field}" garbled`,
    (text) => text.replace(`"${field}":`, '"tbnk":'),
  ]),
  ['an empty state', () => '{"version":1,"state":{}}'],
  ['its state garbled', (text) => text.replace('"state"', '"stbte"')],
])('a save with %s is set aside, mended and reported', async (_, harm) => {
  const good = await play();
  const { state } = await openTab(harm(good));
  expect(state().damage).toMatchObject({ fishAreSafe: true, text: harm(good) });
  expect(localStorage.getItem('cast-into-the-deep/damaged-1')).toBe(harm(good));
  for (const progress of [state().progress, stored(), stored(BACKUP)])
    expect(progress).toEqual(JSON.parse(good).state);
});

test('a save whose key is gone comes back from the backup', async () => {
  const good = await play();
  localStorage.removeItem(KEY);
  const { state } = await openTab();
  expect(state().damage).toMatchObject({ fishAreSafe: true, text: null });
  expect(localStorage.getItem(KEY)).toBe(good);
});

test('with its key gone, a damaged backup is set aside and salvaged', async () => {
  const harmed = (await play()).replace('"weightKg":', '"wbightKg":');
  localStorage.removeItem(KEY);
  localStorage.setItem(BACKUP, harmed);
  const { state } = await openTab();
  expect(state().damage).toMatchObject({ fishAreSafe: false, text: harmed });
  expect(stored().tank).toHaveLength(finished.tank.length);
});

/** Takes out everything from the `from`th use of a key to the `to`th, and garbles the key that is left. */
function cutOut(text, key, from, to) {
  const parts = text.split(`"${key}":`);
  return `${parts.slice(0, from).join(`"${key}":`)}"x":${parts.slice(to).join(`"${key}":`)}`;
}

test.each([
  ['tank', 'weightKg'],
  ['records', 'caught'],
])('a stretch cut from the %s, which leaves one bad entry, comes back whole', async (_, key) => {
  const good = await play();
  const { state } = await openTab(cutOut(good, key, 10, 60));
  expect(state().damage.fishAreSafe).toBe(true);
  expect(stored()).toEqual(JSON.parse(good).state);
});

test('a mended save with fewer fish than its backup does not claim that every fish is safe', async () => {
  const save = JSON.parse(await play());
  const harmed = { ...save, state: { ...save.state, points: 'many', tank: save.state.tank.slice(50) } };
  expect((await openTab(JSON.stringify(harmed))).state().damage.fishAreSafe).toBe(false);
});

test('when the save and its backup are both damaged, both are set aside', async () => {
  const cut = (await play()).slice(0, -90);
  localStorage.setItem(BACKUP, cut);
  await openTab('');
  expect([1, 2].map((copy) => localStorage.getItem(`cast-into-the-deep/damaged-${copy}`))).toEqual(['', cut]);
});

test('fewer entries are no damage', async () => {
  await play();
  const fewer = { ...stored(), tank: [], species: {}, altars: [] };
  expect((await openTab(JSON.stringify({ version: 1, state: fewer }))).state()).toMatchObject({
    progress: fewer,
    damage: null,
  });
});

test('a short save in a fresh profile takes its defaults, each time that it is opened', async () => {
  await openTab('{"version":1,"state":{"points":9}}');
  expect((await openTab()).state()).toMatchObject({ progress: { ...NEW_PROGRESS, points: 9 }, damage: null });
});

test('starting over rewrites the backup, and its lack of altars is no damage', async () => {
  await play();
  expect((await openTab()).replace(NEW_PROGRESS)).toBeNull();
  expect([stored(BACKUP), (await openTab()).state().damage]).toEqual([NEW_PROGRESS, null]);
});

test('a tab that hears of a fresh start before it sees the new backup finds no damage', async () => {
  const before = await play();
  const [one, other] = [await openTab(), await openTab()];
  one.replace(NEW_PROGRESS);
  localStorage.setItem(BACKUP, before);
  other.sync();
  expect([other.state().progress, other.state().damage]).toEqual([NEW_PROGRESS, null]);
});

test('clearing the site in another tab is no damage', async () => {
  const { commit, state } = await openTab();
  commit(wakeAltar(3));
  localStorage.clear();
  document.dispatchEvent(new StorageEvent('storage', { key: null }));
  expect([state().progress, state().damage, localStorage.length]).toEqual([NEW_PROGRESS, null, 0]);
});

test('a backup that is older than the save does not claim that every fish is safe', async () => {
  await play();
  const { commit } = await openTab();
  fillStorage(200);
  commit(catchOf('roach', 21));
  localStorage.removeItem('filler');
  const { state } = await openTab(localStorage.getItem(KEY).slice(0, 90));
  expect(state().damage).toMatchObject({ fellBackOn: 'backup', fishAreSafe: false });
});

test('a report of damage outlasts reloads until it is dismissed', async () => {
  const cut = (await play()).slice(0, 90);
  const { damage } = (await openTab(cut)).state();
  const reloaded = await openTab();
  expect(reloaded.state().damage).toEqual(damage);
  reloaded.dismissDamage();
  expect((await openTab()).state().damage).toBeNull();
});
