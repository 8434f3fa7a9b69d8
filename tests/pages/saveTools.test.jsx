import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { SaveTools } from '@/app/save/SaveTools';
import { recordCatch } from '@/save/operations';
import { commit, syncProgress, useProgress } from '@/save/progress';
import { formatSave, NEW_PROGRESS } from '@/save/schema';
import VERSION_1 from '../fixtures/saves/version-1.json?raw';

const KEY = 'cast-into-the-deep/save';
const BEFORE = JSON.stringify({ version: 1, state: { points: 9 } });
const { state } = JSON.parse(VERSION_1);
const stored = () => JSON.parse(localStorage.getItem(KEY)).state;
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const choose = (content) =>
  userEvent.upload(screen.getByLabelText('Save file'), new File([content], 'mine.json'));
const saveOf = (changes) => JSON.stringify({ version: 1, state: { ...state, ...changes } });
const perchWith = (changes) => saveOf({ tank: [{ ...state.tank[0], ...changes }] });

beforeEach(() => {
  localStorage.clear();
  localStorage.setItem(KEY, BEFORE);
  syncProgress();
  render(<SaveTools />);
});
afterEach(() => vi.restoreAllMocks());

test.each([
  ['as exported', saveOf()],
  ['re-indented, with CRLF and a byte-order mark', `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', new Uint8Array(Buffer.from(`\uFEFF${VERSION_1}`, 'utf16le'))],
])('a file %s imports once she has seen what it replaces, and can be undone', async (_, content) => {
  await choose(content);
  expect(await screen.findByRole('dialog')).toHaveTextContent(
    /0 fish and 9 points.*replaced by.*1 fish and 120 points/,
  );
  expect(localStorage.getItem(KEY)).toBe(BEFORE);
  await press('Replace');
  expect([stored(), useProgress.getState().progress]).toEqual([state, state]);
  expect(screen.getByRole('status')).toHaveTextContent(
    'imported. You now have 1 species, 1 fish and 120 points',
  );
  await press('Undo');
  await press('Replace');
  expect(screen.getByRole('status')).toHaveTextContent('The earlier save is back');
  expect(stored()).toMatchObject({ points: 9, tank: [] });
});

test.each([
  ['empty', '', /empty/],
  ['cut short', VERSION_1.slice(0, 80), /cut short/],
  [
    'a picture',
    new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26]),
    /imported: it is not a save from this game\.$/,
  ],
  ['wrong in a 0 cm perch', perchWith({ lengthCm: 0 }), /no European perch is 0 cm long \(fish 1 /i],
  ['wrong in a 10 km perch', perchWith({ lengthCm: 1e6 }), /no European perch is 1000000 cm long/i],
  ['wrong in a weightless perch', perchWith({ weightKg: 0 }), /no European perch is 0 kg/i],
  ['wrong in a perch of a tonne', perchWith({ weightKg: 1000 }), /no European perch is 1000 kg/i],
  [
    'wrong in a record',
    saveOf({ species: { roach: { caught: 1, bestLengthCm: 900 } } }),
    /no roach is 900 cm long \(its record/i,
  ],
  ['under a comment', `// mine\n${VERSION_1}`, /other text before/],
  ['not a save', '{"name":"x"}', /no version number/],
  ['mistyped', VERSION_1.replace('120,', '120,,'), /mistyped near line 4\./],
  ['quoting its version', '{"version":"1","state":{}}', /its version, "1", is not a whole number/],
  ['without a weight', VERSION_1.replace('"weightKg": 0.46,', ''), /tank: fish 1: weightKg is missing/],
  ['wrong in an endless id', saveOf({ rods: { ['x'.repeat(1e5)]: 0 } }), /rods: x{34} is 0\)/],
  ['from a newer version', '{"version":2}', /version 2/],
  ['wrong in one entry', saveOf({ species: { '<b>pike</b>': 1 } }), /species: <b>pike<\/b>/],
  ['over 5 MB', ' '.repeat(6e6), /5 MB/],
  ['over 5,000 fish', saveOf({ tank: Array(5001).fill(state.tank[0]) }), /5,000 fish/],
  ['over 5,000 fish, all of them bad', saveOf({ tank: Array(5001).fill({}) }), /5,000 fish/],
])('a file that is %s is refused with the cause, and changes nothing', async (_, content, cause) => {
  await choose(content);
  expect(await screen.findByRole('alert')).toHaveTextContent(cause);
  expect(screen.getByRole('alert')).toHaveTextContent(/^Nothing was changed, and your fish/);
  expect(localStorage.getItem(KEY)).toBe(BEFORE);
});

test('starting over asks first', async () => {
  await press('Start over');
  await press('Cancel');
  expect(stored().points).toBe(9);
  await press('Start over');
  await press('Replace');
  expect(stored().points).toBe(0);
});

test('nothing is replaced if the old save cannot be kept for an undo', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await press('Start over');
  await press('Replace');
  expect(screen.getByRole('alert')).toHaveTextContent('Nothing was changed');
  expect(useProgress.getState().progress.points).toBe(9);
});

test('a file of exactly 5,000 fish is taken', async () => {
  await choose(saveOf({ tank: Array(5000).fill(state.tank[0]) }));
  await press('Replace');
  expect(stored().tank).toHaveLength(5000);
});

test('fish of an unknown species are pointed out, as text, and kept', async () => {
  const tank = [{ ...state.tank[0], species: '<img src=x>' }];
  await choose(saveOf({ tank }));
  expect(await screen.findByRole('dialog')).toHaveTextContent('species of 1 of those fish (“<img src=x>”)');
  await press('Replace');
  expect(stored().tank).toEqual(tank);
});

test('starting over twice can still be undone', async () => {
  for (const button of ['Start over', 'Start over', 'Undo']) {
    await press(button);
    await press('Replace');
  }
  expect(stored().points).toBe(9);
});

test('she is warned before a replacement drops the fish that were kept for an undo', async () => {
  act(() => commit(recordCatch(state.tank[0], 1)));
  await press('Start over');
  await press('Replace');
  await choose(saveOf());
  expect(await screen.findByRole('dialog')).toHaveTextContent(
    '1 fish and 10 points from before will be gone',
  );
});

test('a file that does not fit changes nothing, then or later', async () => {
  const { setItem } = Storage.prototype;
  const tight = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    if (text.includes('perch')) throw new DOMException('', 'QuotaExceededError');
    setItem.call(this, key, text);
  });
  const before = { ...localStorage };
  await choose(saveOf());
  await press('Replace');
  expect(screen.getByRole('alert')).toHaveTextContent('no room');
  tight.mockRestore();
  act(syncProgress);
  expect({ ...localStorage }).toEqual(before);
});

test('an absurd fish that is already stored still opens', () => {
  localStorage.setItem(KEY, perchWith({ lengthCm: 0 }));
  act(syncProgress);
  expect(useProgress.getState()).toMatchObject({ progress: { tank: [{ lengthCm: 0 }] }, damage: null });
});

test('a second Start over does not warn that the first save will be gone', async () => {
  act(() => commit(recordCatch(state.tank[0], 1)));
  for (const button of ['Start over', 'Replace', 'Start over']) await press(button);
  expect(screen.getByRole('dialog')).not.toHaveTextContent('will be gone');
  expect(screen.getByRole('dialog')).toHaveTextContent('nothing will change');
});

describe('Undo, left open while another tab replaces the save', () => {
  const REPLACED = 'cast-into-the-deep/replaced';
  const undoable = () => JSON.parse(localStorage.getItem(REPLACED)).state;
  beforeEach(async () => {
    for (const button of ['Start over', 'Replace', 'Undo']) await press(button);
    localStorage.setItem(REPLACED, saveOf());
    localStorage.setItem(KEY, formatSave({ ...NEW_PROGRESS, points: 77 }));
  });

  test('shows and restores what that tab replaced', async () => {
    fireEvent(window, new StorageEvent('storage', { key: KEY }));
    expect(screen.getByRole('dialog')).toHaveTextContent(/77 points.*replaced by.*120 points/);
    await press('Replace');
    expect([stored(), undoable().points]).toEqual([state, 77]);
  });

  test('changes nothing if it is confirmed before the news arrives', async () => {
    await press('Replace');
    expect(screen.getByRole('alert')).toHaveTextContent('Another tab');
    expect([stored().points, undoable()]).toEqual([77, state]);
  });
});

test('it does not claim that the browser holds a catch which it has refused', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  act(() => commit(recordCatch(state.tank[0], 1)));
  expect(screen.getByRole('group')).toHaveTextContent(
    '1 fish and 10 points, but the latest changes are not saved',
  );
  expect(screen.getByRole('group')).not.toHaveTextContent('This browser holds');
});
