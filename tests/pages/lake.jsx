// Opens the Fishing page on a faked clock, and plays it.
import { act, fireEvent, render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { createWorld } from '@/game/createWorld';
import { fightOf } from '@/game/line/state';
import { useLogbook } from '@/play/stores/logbook';
import { stowRelics } from '@/play/stores/relics';
import { useStage } from '@/play/stores/stage';
import { useWispAnswer } from '@/play/stores/wispAnswer';
import { useSettings } from '@/save/settings';
import { loadSave } from './saves.js';
import { FishingPage, session } from './game.js';

const FRAME_MS = 16;
const LONGEST_FIGHT_FRAMES = 120_000 / FRAME_MS;

export const state = () => window.getGameState();
export const button = (name) => screen.getByRole('button', { name });
export const region = (name) => screen.getByRole('region', { name });
export const guidance = () => screen.getByRole('note', { name: 'Guidance' });
export const pass = (ms) => act(() => vi.advanceTimersByTime(ms));
export const caughtOnce = (species) => Object.fromEntries(species.map(({ id }) => [id, { caught: 1 }]));

/** jsdom stamps events from the real clock, and the game reads them against the faked one. */
export function send(type, target, init) {
  const Kind = type.startsWith('key') ? KeyboardEvent : PointerEvent;
  const event = new Kind(type, { bubbles: true, cancelable: true, ...init });
  fireEvent(target, Object.defineProperty(event, 'timeStamp', { value: performance.now() }));
}

export const space = (down) => send(down ? 'keydown' : 'keyup', document.body, { code: 'Space', key: ' ' });

export function tapKey(code, target = document.body) {
  send('keydown', target, { code, key: code });
  send('keyup', target, { code, key: code });
  pass(4 * FRAME_MS);
}

export function until(reached, mostFrames = 2000) {
  for (let frames = 0; frames < mostFrames && !reached(state()); frames++) pass(FRAME_MS);
  expect(reached(state())).toBe(true);
}

export function startFrom(changes) {
  loadSave(changes);
  session.world = createWorld(changes.tier ?? 1, 1, session.kit);
}

export function showLake() {
  render(
    <MemoryRouter>
      <FishingPage />
    </MemoryRouter>,
  );
  act(() => useStage.setState({ drawn: 'lake' }));
}

export function openLake(changes = {}) {
  startFrom(changes);
  showLake();
  tapKey('ShiftLeft');
}

export function hook() {
  tapKey('Space');
  until(({ phase }) => phase === 'bite');
  space(true);
  until(({ phase }) => phase === 'fighting');
}

const LEAN_KEYS = { left: 'KeyA', right: 'KeyD' };

/** Plays as the cue says, and by nothing else. */
export function land() {
  const cue = region('Fight');
  let held = true;
  let leaning;
  function lean(code) {
    if (code === leaning) return;
    if (leaning) send('keyup', document.body, { code: leaning });
    if ((leaning = code)) send('keydown', document.body, { code });
  }
  until(({ phase }) => {
    const hold = !/: (release|ease off)/.test(cue.textContent);
    if (hold !== held) space((held = hold));
    lean(LEAN_KEYS[cue.textContent.match(/Lean (left|right)/)?.[1]]);
    return phase !== 'fighting';
  }, LONGEST_FIGHT_FRAMES);
  space(false);
  lean();
  expect(state().phase).toBe('landed');
}

/** Pins the line at breaking point, since the rules ease it for a moment as a rest begins. */
export function overwindUntil(reached) {
  until((now) => {
    if (reached(now)) return true;
    fightOf(session.world).tension = 100;
    return false;
  });
}

beforeEach(() => {
  vi.useFakeTimers();
  Element.prototype.setPointerCapture = vi.fn();
  useStage.setState({ failure: null });
  useSettings.setState({ controlsDismissed: false, dread: 'full', motion: 'system', assist: 'off' });
  useSettings.setState({ practice: {}, reel: 'hold', cues: 'shrink' });
  useWispAnswer.setState({ lead: null });
  stowRelics();
  useLogbook.setState(useLogbook.getInitialState());
});
afterEach(() => {
  // Lets go of any key that the test left down.
  fireEvent.blur(window);
  vi.useRealTimers();
});
