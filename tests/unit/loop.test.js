import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { gateFrames, onFrame } from '@/play/loop';
import { Lockstep } from '@/render/core/Lockstep';
import { useSettings } from '@/save/settings';

const TICK_MS = 20;
let now, next, playing;

beforeEach(() => {
  now = 0;
  playing = new AbortController();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('requestAnimationFrame', (callback) => void (next = callback));
  vi.stubGlobal('cancelAnimationFrame', () => {});
});
afterEach(() => playing.abort());

const listen = (turn, listener) => playing.signal.addEventListener('abort', onFrame(turn, listener));
const sum = (values) => values.reduce((total, value) => total + value, 0);

function pass(ms) {
  for (const end = now + ms; now < end;) {
    now += TICK_MS;
    next(now);
  }
}

/** Runs the loop on a renderer that finishes its frames in turn, each in `device.frameMs`. */
function drawOn(device, lockstep) {
  const seen = { rules: [], view: [], hud: [], lags: [] };
  let freeAt = 0;
  const gl = {
    UNSIGNALED: 'unfinished',
    fenceSync: () => ({ at: freeAt }),
    getSyncParameter: (fence) => (now < fence.at ? 'unfinished' : 'finished'),
    deleteSync() {},
  };
  gateFrames(({ now }) => lockstep.mayDraw(gl, now), playing.signal);
  for (const turn of ['rules', 'view', 'hud']) listen(turn, (seconds) => seen[turn].push(seconds));
  listen('view', () => {
    freeAt = Math.max(freeAt, now) + device.frameMs;
    seen.lags.push(freeAt - now);
    lockstep.noteDrawn(gl, now);
  });
  return seen;
}

function switchedOn() {
  const lockstep = new Lockstep();
  lockstep.turn(true);
  return lockstep;
}

it('in lockstep no frame queues behind another, the rules run on, and the view loses no time', () => {
  const seen = drawOn({ frameMs: 200 }, switchedOn());
  pass(2020);
  expect(new Set(seen.lags)).toEqual(new Set([200]));
  expect([seen.rules.length, seen.view.length, seen.hud.length]).toEqual([101, 11, 11]);
  expect(sum(seen.view)).toBeCloseTo(sum(seen.rules));
});

it('draws every frame until lockstep is switched on', () => {
  const seen = drawOn({ frameMs: 200 }, new Lockstep());
  pass(200);
  expect(seen.view).toHaveLength(10);
});

it('stops waiting once frames are quick again, even if each is reported late', () => {
  const device = { frameMs: 200 };
  const seen = drawOn(device, switchedOn());
  pass(400);
  device.frameMs = TICK_MS + 1;
  pass(100);
  seen.view.length = 0;
  pass(200);
  expect(seen.view).toHaveLength(10);
});

it('draws again once the scene that gated the frames has gone', () => {
  const [scene, view] = [new AbortController(), vi.fn()];
  listen('view', view);
  gateFrames(() => false, scene.signal);
  pass(100);
  scene.abort();
  pass(TICK_MS);
  expect(view).toHaveBeenCalledTimes(1);
});

/** Runs a display for two seconds, whose browser rounds its stamps to milliseconds. Gives the ticks between frames in the last. */
function ticksBetweenFrames(hz) {
  const shownAt = [];
  let [tick, stepped] = [0, 0];
  listen('view', () => tick > hz && shownAt.push(tick));
  listen('rules', () => stepped++);
  for (; tick < 2 * hz; tick++) next(Math.round((now += 1000 / hz)));
  expect(stepped).toBe(tick);
  return [...new Set(shownAt.slice(1).map((at, index) => at - shownAt[index]))];
}

it.each([
  [30, 1],
  [60, 1],
  [75, 1],
  [90, 1],
  [119.88, 2],
  [144, 2],
  [165, 2],
  [240, 4],
])('a display of %f Hz is drawn on one tick in %i, evenly', (hz, divisor) => {
  expect(ticksBetweenFrames(hz)).toEqual([divisor]);
});

it('draws on every tick for a player who asks for the display’s own rate', () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  useSettings.setState({ frameRate: 'display' });
  expect(ticksBetweenFrames(240)).toEqual([1]);
  useSettings.setState({ frameRate: 'near60' });
  vi.useRealTimers();
});

it('draws a frame that is stepped by hand, by a sixtieth or by nothing, however fine the steps before it', () => {
  ticksBetweenFrames(240);
  const view = vi.fn();
  listen('view', view);
  const steps = [1000 / 60, 0, 0, 250, 20];
  now = Math.round(now);
  for (const ms of steps) next((now += ms));
  expect(view).toHaveBeenCalledTimes(steps.length);
});
