// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { speciesOf } from '@/catalogue/species';
import { isMet } from '@/save/collection';
import { readSaveFile } from '@/save/file';
import { countMarks, marksOf, soughtMarksOf } from '@/save/marks';
import { meetSpecies, mergeIn, recordCatch, releaseFish, TANK_LIMIT } from '@/save/operations';
import { formatSave, NEW_PROGRESS } from '@/save/schema';
import FINISHED from '../../fixtures/saves/finished-0.1.0.json';
import MARKED from '../../fixtures/saves/marks.json';
import { BACKUP, fillStorage, KEY, openTab, refuseWrites, stored } from './openTab.js';

const ALL = ['trophy', 'cursed', 'clean'];
const perch = (lengthCm, cursed = false) => ({
  species: 'european-perch',
  lengthCm,
  weightKg: 1,
  cursed,
  caughtAt: '2026-01-01T00:00:00Z',
});
const after = (operations, from = NEW_PROGRESS) => operations.reduce((state, change) => change(state), from);
const marksIn = (progress, id = 'european-perch') => marksOf(progress, speciesOf(id));
const importOf = (state) => (vi.useRealTimers(), readSaveFile(new Blob([formatSave(state)])));

test.each([
  ['just short of nine tenths up its range', perch(44.3), false, []],
  ['nine tenths up its range', perch(44.4), false, ['trophy']],
  ['cursed, however long', perch(48, true), false, ['cursed']],
  ['landed clean', perch(20), true, ['clean']],
])('a perch that is %s', (_, fish, isClean, marks) => {
  expect(marksIn(after([recordCatch(fish, 0, isClean)]))).toEqual(marks);
});

test('the finished save of 0.1.0 holds a mark for each kind of trophy and cursed fish in its tank', () => {
  const real = FINISHED.state.tank.filter(({ species }) => !speciesOf(species).legend);
  const kinds = (fits) => new Set(real.filter(fits).map(({ species }) => species)).size;
  function isTrophy({ species, lengthCm, cursed }) {
    const { minLengthCm, maxLengthCm } = speciesOf(species);
    return !cursed && (lengthCm - minLengthCm) / (maxLengthCm - minLengthCm) > 0.9 - 1e-9;
  }
  expect([kinds(isTrophy), kinds(({ cursed }) => cursed)]).toEqual([27, 61]);
  expect(countMarks(FINISHED.state)).toEqual({
    trophy: 27,
    cursed: 61,
    clean: 0,
    each: 122,
    earned: 88,
    left: 278,
  });
});

test('marks are sought only in a complete water, which needs no Leviathan', () => {
  const { leviathan, tench, ...species } = FINISHED.state.species;
  const sought = soughtMarksOf({ ...FINISHED.state, species });
  expect([leviathan, tench].map(({ caught }) => caught)).toEqual([1, 1]);
  expect(new Set([...sought.keys()].map((id) => speciesOf(id).tier))).toEqual(new Set([2, 3, 4, 5, 6, 7, 8]));
  expect(sought.get('gravebone')).toEqual([]);
});

test('marks outlast the fish that earned them, and are earned with a full tank', () => {
  const prizes = [perch(47), perch(40, true)];
  const landings = prizes.map((fish) => recordCatch(fish, 0, true));
  const released = after([recordCatch(perch(20), 0), ...landings, ...prizes.map(releaseFish)]);
  const full = after(landings, { ...NEW_PROGRESS, tank: Array(TANK_LIMIT).fill(perch(20)) });
  expect([released.tank.length, full.tank.length]).toEqual([1, TANK_LIMIT]);
  expect([marksIn(released), marksIn(full)]).toEqual([ALL, ALL]);
});

test('a species that is met is listed once, until it is landed', () => {
  const met = after([meetSpecies('european-perch'), meetSpecies('european-perch')]);
  expect(met).toEqual({ ...NEW_PROGRESS, met: ['european-perch'] });
  const landed = after([recordCatch(perch(20), 0), meetSpecies('european-perch')], met);
  expect(landed).not.toHaveProperty('met');
  expect(isMet(landed, 'european-perch')).toBe(true);
});

test('a save with marks opens and imports whole', async () => {
  const { state } = await openTab(JSON.stringify(MARKED));
  expect(state().damage).toBeNull();
  const imported = await importOf(state().progress);
  expect(imported).toEqual(MARKED.state);
  expect([marksIn(imported), marksIn(imported, 'bluegill')]).toEqual([ALL, []]);
});

test.each([
  [{ met: 'tench' }, 'met is "tench"'],
  [{ met: ['tench', 7] }, 'met: species 2 is 7'],
  [{ species: { roach: { caught: 1, clean: -1 } } }, 'species: roach: clean is -1'],
])('an import of %j is refused with its cause', async (changes, cause) => {
  await expect(importOf({ ...MARKED.state, ...changes })).rejects.toThrow(cause);
});

test('a merge keeps the marks and the meetings of both saves, either way round', () => {
  const tench = { ...perch(30), species: 'tench' };
  const other = after([recordCatch(tench, 0, true), recordCatch(perch(15), 0), meetSpecies('rudd')]);
  for (const merged of [mergeIn(other)(MARKED.state), mergeIn(MARKED.state)(other)]) {
    expect([marksIn(merged), marksIn(merged, 'tench'), merged.met]).toEqual([ALL, ['clean'], ['rudd']]);
    expect(mergeIn(other)(merged)).toEqual(merged);
  }
});

test('damaged marks and meetings are mended from the backup', async () => {
  localStorage.setItem(BACKUP, JSON.stringify(MARKED));
  const { state } = await openTab(
    JSON.stringify(MARKED).replace('"clean":2', '"clean":"x"').replace('["tench"]', '[null]'),
  );
  expect(state().progress).toEqual(MARKED.state);
  expect(state().damage.cause).toContain('your records and the fish that you have met');
});

test('landing the last species met is not taken for damage, though the backup is behind', async () => {
  const { commit } = await openTab();
  commit(meetSpecies('european-perch'));
  const older = localStorage.getItem(KEY);
  commit(recordCatch(perch(20), 0));
  localStorage.setItem(BACKUP, older);
  expect((await openTab()).state().damage).toBeNull();
});

test('a sound save from outside the game is not called damaged for lacking the species met', async () => {
  localStorage.setItem(BACKUP, JSON.stringify(MARKED));
  const { state } = await openTab(formatSave({ ...MARKED.state, met: undefined }));
  expect(state().damage).toBeNull();
});

test('a mark is stored in a full store, and waits for one that refuses it', async () => {
  const { commit, state, sync } = await openTab(JSON.stringify(FINISHED));
  fillStorage();
  commit(recordCatch(perch(47), 0, true));
  expect(marksIn(stored())).toEqual(['trophy', 'clean']);
  const refusal = refuseWrites();
  commit(recordCatch(perch(40, true), 0));
  expect([state().unsaved, marksIn(state().progress)]).toEqual([true, ALL]);
  refusal.mockRestore();
  sync();
  expect(marksIn(stored())).toEqual(ALL);
});
