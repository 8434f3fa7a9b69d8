import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SaveNotice } from '@/app/save/SaveNotice';
import { fetchUpdate, useUpdateWaiting } from '@/app/update';
import { SPECIES } from '@/catalogue/species';
import { useStage } from '@/play/stores/stage';
import { recordCatch } from '@/save/operations';
import { commit, syncProgress, useProgress } from '@/save/progress';
import { useSettings } from '@/save/settings';
import { SAVE_KEY } from '@/save/storage';
import { download } from '@/ui/download';
import VERSION_1 from '../fixtures/saves/version-1.json?raw';

vi.mock('@/app/update', async (original) => ({ ...(await original()), fetchUpdate: vi.fn() }));
vi.mock('@/ui/download');

const persist = vi.fn(async () => false);
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const catchOf = ({ id }) =>
  recordCatch(
    { species: id, lengthCm: 20, weightKg: 1, cursed: false, caughtAt: '2026-01-01T00:00:00Z' },
    10,
  );
const land = (...species) => act(async () => species.forEach((each) => commit(catchOf(each))));

function find(text) {
  localStorage.setItem(SAVE_KEY, text);
  act(syncProgress);
}

const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });

beforeEach(() => {
  navigator.storage = { persist, persisted: async () => false };
  localStorage.clear();
  syncProgress();
  useProgress.setState({ damage: null });
  useStage.setState({ scene: null });
  useUpdateWaiting.setState(false);
  useSettings.setState(useSettings.getInitialState());
  vi.mocked(fetchUpdate).mockClear();
  render(<SaveNotice />);
});
afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  act(syncProgress);
});

test('persistent storage is asked for once in a visit, however many fish she lands', async () => {
  await land(SPECIES[0], SPECIES[1]);
  expect(persist).toHaveBeenCalledOnce();
});

test('a milestone suggests an export once, and not while she is on the lake', async () => {
  await land(...SPECIES.slice(0, 7));
  expect(screen.queryByRole('status')).toBeNull();
  act(() => useStage.setState({ scene: 'lake' }));
  await land(SPECIES[7]);
  expect(screen.queryByRole('status')).toBeNull();
  act(() => useStage.setState({ scene: 'tank' }));
  expect(screen.getByRole('status')).toHaveTextContent('You have 8 species');
  expect(localStorage.getItem('cast-into-the-deep/settings')).toContain('"exportReminder":8');
  press('Dismiss');
  await land(SPECIES[7], SPECIES[8]);
  expect(screen.queryByRole('status')).toBeNull();
});

test('a browser that has promised to keep the save gets no suggestion', async () => {
  navigator.storage.persisted = async () => true;
  await land(...SPECIES.slice(0, 8));
  expect(screen.queryByRole('status')).toBeNull();
});

test('a browser that cannot be asked counts as refusing', async () => {
  delete navigator.storage;
  await land(...SPECIES.slice(0, 8));
  expect(screen.getByRole('status')).toHaveTextContent('You have 8 species');
});

test('full storage, once dismissed, is told of again only if it ends and comes back', async () => {
  const full = fillStorage();
  await land(SPECIES[0]);
  press('Dismiss');
  await land(SPECIES[0]);
  expect(screen.queryByRole('alert')).toBeNull();
  full.mockRestore();
  act(syncProgress);
  fillStorage();
  await land(SPECIES[0]);
  expect(screen.getByRole('alert')).toHaveTextContent('storage is full');
});

test.each([
  ['a catch', () => land(SPECIES[0]), /^Your latest catches and changes are not saved/],
  [
    'a setting',
    () => act(() => void useSettings.setState({ muted: true })),
    /^Your fish are safe, but your latest settings are not saved/,
  ],
])('a mark stays for as long as %s is unsaved', async (_, change, words) => {
  const full = fillStorage();
  await change();
  expect(screen.getByRole('alert')).toHaveTextContent(words);
  press('Dismiss');
  expect(screen.getByRole('status')).toHaveTextContent('Not saved');
  full.mockRestore();
  fireEvent(window, new Event('pagehide'));
  expect(screen.queryByRole('status')).toBeNull();
});

test('damage and full storage are both told of', async () => {
  find('{"version":1,"state":{"rods":{"<b>rod</b>":0}}}');
  fillStorage();
  await land(SPECIES[0]);
  expect(screen.getByRole('alert')).toHaveTextContent('storage is full');
  press('Dismiss');
  expect(screen.getByRole('alert')).toHaveTextContent('damaged: the part with your rods');
});

test.each([
  ['cut short', VERSION_1.slice(0, 90)],
  ['a picture', '\x89PNG\r\n\x1a\n'],
  ['wrong in a fish', VERSION_1.replace('0.46', '"heavy"')],
])('of a save that is %s, the notice says first whether the fish are safe, and quotes nothing', (_, text) => {
  find(text);
  expect(screen.getByRole('alert')).toHaveTextContent(
    /^(Your fish could not be recovered|Some of your fish may be missing)\./,
  );
  find(VERSION_1);
  find(text);
  expect(screen.getByRole('alert')).toHaveTextContent(/^Your fish are safe\./);
  expect(screen.getByRole('alert')).not.toHaveTextContent(/JSON|PNG|token|weightKg|heavy/);
});

async function importFromNotice() {
  await userEvent.upload(screen.getByLabelText('Save file'), new File([VERSION_1], 'mine.json'));
  await userEvent.click(await screen.findByRole('button', { name: 'Replace' }, { timeout: 30_000 }));
  expect(screen.getByRole('dialog')).toHaveTextContent('The save is imported');
  expect(useProgress.getState().progress.points).toBe(120);
}

test('a save from a newer version offers the update, its download and an import', async () => {
  find('{"version":2}');
  press('Update');
  expect(fetchUpdate).toHaveBeenCalledOnce();
  press('Download');
  expect(await vi.mocked(download).mock.lastCall[1].text()).toBe('{"version":2}');
  await importFromNotice();
  expect(localStorage.getItem(SAVE_KEY)).toBe('{"version":2}');
});

test('an update that is waiting can be asked for', () => {
  act(() => useUpdateWaiting.setState(true));
  press('Update');
  expect(fetchUpdate).toHaveBeenCalledOnce();
});

const SAFARI = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1';
const CHROME = 'Mozilla/5.0 (Macintosh) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 Safari/537.36';

function browseWith(agent, installed) {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(agent);
  vi.spyOn(window, 'matchMedia').mockImplementation((media) => ({
    matches: installed && /standalone/.test(media),
  }));
  act(syncProgress);
}

test('on WebKit, the first catch brings one warning of the seven days', async () => {
  browseWith(SAFARI, false);
  expect(screen.queryByRole('status')).toBeNull();
  await land(SPECIES[0]);
  expect(screen.getByRole('status')).toHaveTextContent(/seven days.*export.*Home Screen/);
  press('Dismiss');
  await land(SPECIES[1]);
  expect(screen.queryByRole('status')).toBeNull();
  expect(localStorage.getItem('cast-into-the-deep/settings')).toContain('"safariWarningDismissed":true');
});

test.each([
  ['in Chrome', CHROME, false],
  ['in an installed copy', SAFARI, true],
])('there is no such warning %s', async (_, agent, installed) => {
  browseWith(agent, installed);
  await land(SPECIES[0]);
  expect(screen.queryByRole('status')).toBeNull();
});

test('an installed copy that starts empty offers Import', async () => {
  browseWith(SAFARI, true);
  expect(screen.getByRole('status')).toHaveTextContent('a save of its own');
  await importFromNotice();
  expect(screen.queryByText(/a save of its own/)).toBeNull();
});
