import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { gateFrames, onFrame } from '@/play/loop';
import { Lockstep } from '@/render/core/Lockstep';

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
    next();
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
  gateFrames((now) => lockstep.mayDraw(gl, now), playing.signal);
  for (const turn of ['rules', 'view', 'hud']) listen(turn, (seconds) => seen[turn].push(seconds));
  listen('view', () => {
    freeAt = Math.max(freeAt, now) + device.frameMs;
    seen.lags.push(freeAt - now);
    lockstep.noteDrawn(gl, now);
  });
  return seen;
}

const switchedOn = () => Object.assign(new Lockstep(), { isOn: true });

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
