import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Volumes } from '@/app/settings/Volumes';
import { SoundNotice } from '@/app/SoundNotice';
import { useSound, useSoundRefused } from '@/app/useSound';
import { useSettings } from '@/save/settings';

// jsdom has no Web Audio to build a soundscape from.
vi.mock('@/audio/startSound', async () => ({ startSound: (await import('@/audio/keepAwake')).keepAwake }));

const pad = {
  index: 0,
  mapping: 'standard',
  connected: true,
  axes: [0, 0, 0, 0],
  buttons: [{ pressed: false }],
};
let contexts, allowsSound;

/** Stays suspended, and says nothing, until the browser allows sound. */
class Context extends EventTarget {
  state = 'suspended';
  index = contexts.push(this);
  async resume() {
    if (!allowsSound) return;
    this.state = 'running';
    this.dispatchEvent(new Event('statechange'));
  }
  async suspend() {
    this.state = 'suspended';
  }
}

function Shell() {
  useSound();
  return <SoundNotice />;
}

const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));
const states = () => contexts.map(({ state }) => state);

async function pressPad() {
  for (const pressed of [true, false]) {
    pad.buttons[0].pressed = pressed;
    await pass(100);
    await vi.dynamicImportSettled();
  }
  await pass(2000);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', Context);
  contexts = [];
  allowsSound = false;
  useSoundRefused.setState(false);
  useSettings.setState({ muted: false, masterVolume: 1 });
  Object.assign(navigator, { getGamepads: () => [pad], userActivation: { hasBeenActive: false } });
  render(<Shell />);
  dispatchEvent(new Event('gamepadconnected'));
});

afterEach(async () => {
  navigator.getGamepads = () => [];
  await pass(100);
  vi.useRealTimers();
});

test('a pad alone starts the sound where the browser allows it', async () => {
  allowsSound = true;
  await pressPad();
  expect(states()).toEqual(['running']);
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['a key', () => fireEvent.keyDown(document.body)],
  ['a later press of the pad', pressPad],
])('where it does not, the player is told what to do, until %s brings the sound', async (_, gesture) => {
  await pressPad();
  expect(screen.getByRole('alert')).toHaveTextContent('press a key, click or tap');
  allowsSound = true;
  await gesture();
  expect(states()).toEqual(['running']);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the notice leaves by itself, and Settings goes on saying it', async () => {
  await pressPad();
  await pass(10_000);
  expect(screen.queryByRole('alert')).toBeNull();
  render(<Volumes />);
  expect(screen.getByText(/press a key, click or tap/)).toBeVisible();
});

test('a player who has muted the game is not told', async () => {
  act(() => useSettings.setState({ muted: true }));
  await pressPad();
  expect(screen.queryByRole('alert')).toBeNull();
});

test("an iPhone's silent switch does not mute the game, and a silenced game leaves other music alone", async () => {
  navigator.audioSession = { type: 'auto' };
  await pressPad();
  expect(navigator.audioSession.type).toBe('playback');
  for (const silence of [{ muted: true }, { muted: false, masterVolume: 0 }]) {
    act(() => useSettings.setState(silence));
    expect(navigator.audioSession.type).toBe('ambient');
  }
});
