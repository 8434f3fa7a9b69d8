import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SaveTools } from '@/app/save/SaveTools';
import { recordCatch } from '@/save/operations';
import { commit, syncProgress, useProgress } from '@/save/progress';
import VERSION_1 from '../fixtures/saves/version-1.json?raw';

const KEY = 'cast-into-the-deep/save';
const BEFORE = JSON.stringify({ version: 1, state: { points: 9 } });
const { state } = JSON.parse(VERSION_1);
const stored = () => JSON.parse(localStorage.getItem(KEY)).state;
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const choose = (content) =>
  userEvent.upload(screen.getByLabelText('Save file'), new File([content], 'mine.json'));
const saveOf = (changes) => JSON.stringify({ version: 1, state: { ...state, ...changes } });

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
  await press('Undo');
  await press('Replace');
  expect(stored()).toMatchObject({ points: 9, tank: [] });
});

test.each([
  ['empty', '', /empty/],
  ['cut short', VERSION_1.slice(0, 80), /cut short/],
  ['not a save', '{"name":"x"}', /no version number/],
  ['mistyped', VERSION_1.replace('120,', '120,,'), /not JSON \(.*position/],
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

test('a save from a newer version is not replaced', async () => {
  localStorage.setItem(KEY, '{"version":2}');
  await press('Start over');
  await press('Replace');
  expect(screen.getByRole('alert')).toHaveTextContent('newer version');
  expect(localStorage.getItem(KEY)).toBe('{"version":2}');
});
