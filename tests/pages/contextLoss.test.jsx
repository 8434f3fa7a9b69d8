import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let mostTrusted, recoverFromLoss, watchSight, retryScene, useStage, isSafe;

beforeEach(async () => {
  vi.useFakeTimers();
  vi.resetModules();
  ({ mostTrusted, recoverFromLoss, watchSight } = await import('@/scenes/contextLoss'));
  ({ retryScene, useStage } = await import('@/play/stores/stage'));
  isSafe = true;
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const lose = () => recoverFromLoss('high', mostTrusted('high'), async () => isSafe);

/** The level that the scene is at some seconds on. */
async function outcome() {
  await vi.advanceTimersByTimeAsync(5000);
  return useStage.getState().failure ? 'stopped' : mostTrusted('high');
}

test('a lost context comes back as it was, then a level lower each time, until there is none', async () => {
  for (const expected of ['high', 'medium', 'low', 'stopped']) {
    lose();
    expect(await outcome()).toBe(expected);
  }
  expect(mostTrusted('auto')).toBe('high');
});

test('losses that are far apart cost no level', async () => {
  for (let loss = 0; loss < 3; loss++) {
    lose();
    expect(await outcome()).toBe('high');
    vi.advanceTimersByTime(3600_000);
  }
});

test('a page that is out of sight waits to be seen, and its losses cost no level', async () => {
  const hidden = vi.spyOn(document, 'hidden', 'get');
  for (let loss = 0; loss < 3; loss++) {
    hidden.mockReturnValue(true);
    lose();
    expect(await outcome()).toBe('stopped');
    hidden.mockReturnValue(false);
    expect(await outcome()).toBe('high');
  }
});

test('nor does a loss that a frozen page hears of only as it is shown again', async () => {
  watchSight(new AbortController().signal);
  for (let loss = 0; loss < 3; loss++) {
    document.dispatchEvent(new Event('visibilitychange'));
    lose();
    expect(await outcome()).toBe('high');
  }
});

test('the retry waits for a fight, and is not made twice if the player has asked first', async () => {
  isSafe = false;
  lose();
  expect(await outcome()).toBe('stopped');
  retryScene();
  isSafe = true;
  await outcome();
  expect(useStage.getState().attempt).toBe(1);
});
