import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SaveNotice } from '@/app/save/SaveNotice';
import { fetchUpdate } from '@/app/update';
import { SPECIES } from '@/catalogue/species';
import { useStage } from '@/play/stage';
import { useUnkeptMilestone } from '@/save/keeping';
import { recordCatch } from '@/save/operations';
import { commit, syncProgress, useProgress } from '@/save/progress';
import { SAVE_KEY } from '@/save/storage';

vi.mock('@/app/update', () => ({ fetchUpdate: vi.fn() }));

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
  useUnkeptMilestone.setState(null);
  useStage.setState({ scene: null });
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

test('damage and full storage are both told of, and what is quoted from the save stays text', async () => {
  find('{"version":1,"state":{"rods":{"<b>rod</b>":0}}}');
  fillStorage();
  await land(SPECIES[0]);
  expect(screen.getByRole('alert')).toHaveTextContent(/damaged.*<b>rod<\/b>.*storage is full/);
});

test('a save from a newer version offers the update', () => {
  find('{"version":2}');
  press('Update');
  expect(fetchUpdate).toHaveBeenCalledOnce();
});
