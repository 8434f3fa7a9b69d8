import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import SettingsDialog from '@/app/settings/SettingsDialog';
import { noteDrawing } from '@/play/stores/drawing';
import { DEFAULT_KEYS } from '@/save/keys';
import { useSettings } from '@/save/settings';
import { formatLength, formatWeight } from '@/ui/format';

const KEY = 'cast-into-the-deep/settings';
const stored = () => JSON.parse(localStorage.getItem(KEY)).state;
const choose = (group, name) =>
  userEvent.click(within(screen.getByRole('group', { name: group })).getByRole('radio', { name }));

async function bind(action, key) {
  const button = screen.getByRole('button', { name: action });
  await userEvent.click(button);
  fireEvent.keyDown(button, key);
  fireEvent.keyUp(button, key);
  return button;
}

beforeEach(() => {
  useSettings.setState(useSettings.getInitialState());
  render(<SettingsDialog onClose={vi.fn()} />);
});

test('choices are kept under their own key, apart from the save', async () => {
  await choose('Reeling', 'Toggle');
  await choose('Assist', 'On');
  fireEvent.change(screen.getByRole('slider', { name: 'Music' }), { target: { value: '0.3' } });
  expect(stored()).toMatchObject({ reel: 'toggle', assist: 'on', musicVolume: 0.3 });
  expect(localStorage.getItem('cast-into-the-deep/save')).toBeNull();
});

test('imperial units measure fish in inches and feet, ounces and pounds', async () => {
  await choose('Units', 'Imperial');
  const measures = [formatLength(25.4), formatLength(609.6), formatWeight(0.2268), formatWeight(4.536)];
  expect(measures.map((measure) => measure.join(' '))).toEqual(['10.0 in', '20.0 ft', '8.00 oz', '10.0 lb']);
});

test('a key that is taken swaps with its owner, and is named as her keyboard prints it', async () => {
  expect(await bind(/^Cast/, { code: 'KeyW', key: 'z' })).toHaveTextContent('Cast, strike, reel Z');
  expect(stored().keys).toEqual({ ...DEFAULT_KEYS, fish: 'KeyW', up: 'Space' });
  await userEvent.click(screen.getByRole('button', { name: /Restore/ }));
  expect(stored().keys).toEqual(DEFAULT_KEYS);
});

test('a key that the menus need is refused with the reason', async () => {
  await bind(/^Cast/, { code: 'Enter', key: 'Enter' });
  expect(screen.getByRole('status')).toHaveTextContent('Enter is kept for the menus');
  expect(stored().keys).toEqual(DEFAULT_KEYS);
});

test('a stored setting that makes no sense falls back, and the others hold', async () => {
  const state = { quality: 'ultra', units: 'imperial', keys: { ...DEFAULT_KEYS, fish: 'KeyW' } };
  localStorage.setItem(KEY, JSON.stringify({ version: 1, state }));
  await useSettings.persist.rehydrate();
  expect(useSettings.getState()).toMatchObject({ quality: 'auto', units: 'imperial', keys: DEFAULT_KEYS });
});

test('settings from before the frame rate was one open whole', async () => {
  const state = { quality: 'low', assist: 'on', foundPace: { level: 'ultra' } };
  localStorage.setItem(KEY, JSON.stringify({ version: 1, state }));
  await useSettings.persist.rehydrate();
  expect(useSettings.getState()).toMatchObject({ ...state, frameRate: 'near60', foundPace: null });
});

test('it says how the game is drawn, and copies that, or says why it cannot', async () => {
  const user = userEvent.setup();
  const copy = () => user.click(screen.getByRole('button', { name: 'Copy for a bug report' }));
  act(() => noteDrawing('medium', { width: 585, height: 1266 }, 59.7));
  const report = screen.getByRole('group', { name: 'This device' });
  expect(report).toHaveTextContent(/No WebGL 2.*Medium, on Auto.*585 × 1266.*60 frames a second/);
  await copy();
  expect(await navigator.clipboard.readText()).toMatch(/Resolution: 585 × 1266\n[^]*Browser: Mozilla/);

  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Not allowed'));
  await copy();
  expect(report).toHaveTextContent('refused the clipboard');
});
