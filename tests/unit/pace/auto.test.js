import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pixelRatioFor, QUALITY, samplesFor } from '@/render/core/quality';
import { useSettings } from '@/save/settings';
import { planFor } from '@/scenes/plan';
import { visit } from './device.js';

const DAY_MS = 24 * 3600 * 1000;
const forget = () => useSettings.setState({ foundPace: null });
const between = (from, to, during, otherwise) => (seconds) =>
  seconds > from && seconds < to ? during : otherwise;
const phone = (gpuMs, more) => ({ gpuMs, handheld: true, ...more });

beforeEach(() => {
  vi.useFakeTimers();
  forget();
});
afterEach(() => vi.useRealTimers());

it.each([
  ['a gaming desktop at 240 Hz', { hz: 240, gpuMs: 0.3 }, 'high 1', 60],
  ['a gaming laptop at 144 Hz', { hz: 144, gpuMs: 1 }, 'high 1', 72],
  ['a laptop that draws high at 45', { gpuMs: 4 }, 'high 0.85', 60],
  ['a laptop that draws high at 33', { gpuMs: 5.5 }, 'high 0.7', 60],
  ['a laptop that draws high at 26', { gpuMs: 7 }, 'medium 1', 60],
  ['an old laptop', { gpuMs: 22 }, 'low 0.85', 60],
  ['a 4K television at 30 Hz', { hz: 30, gpuMs: 5 }, 'high 1', 30],
  ['a display at 50 Hz', { hz: 50, gpuMs: 3 }, 'high 1', 50],
  ['a strong phone at 120 Hz', phone(2, { hz: 120 }), 'high 1', 60],
  ['a middling phone at 90 Hz', phone(7.4, { hz: 90 }), 'medium 1', 61],
  ['a cheap phone', phone(30), 'low 0.7', 60],
  ['a strong phone in low-power mode', phone(2, { hz: 30 }), 'medium 1', 30],
  ['a cheap phone in low-power mode', phone(19, { hz: 30 }), 'medium 0.85', 30],
  ['a phone that is held back by its processor', phone(5, { cpuMs: 25 }), 'low 1', 40],
  ['a phone that grows hot', phone((seconds) => (seconds < 100 ? 2.5 : 7)), 'medium 1', 60],
  ['software rendering', { gpuMs: 400, software: true }, 'low 0.55', 8],
  ['a laptop whose player has chosen high', { gpuMs: 4.5, choice: 'high' }, 'high 1', 40],
  ['an old laptop whose player has chosen high', { gpuMs: 22, choice: 'high' }, 'high 0.7', 17],
])('%s ends on the picture that suits it', (_, device, picture, fps) => {
  const played = visit(device);
  expect(played.pictures.at(-1)).toBe(picture);
  expect(Math.abs(played.fps - fps)).toBeLessThan(1.5);
});

it('gives up resolution before the level', () => {
  expect(visit({ gpuMs: 7 }).pictures).toEqual(['high 1', 'high 0.7', 'medium 1']);
});

it('takes a low-power mode for what it is, and leaves the picture alone', () => {
  const { pictures, withheld } = visit({ gpuMs: 2, hz: between(20, 200, 30, 60) });
  expect(pictures).toEqual(['high 1']);
  expect(withheld).toBeLessThan(5);
});

it('sharpens again after a dip in a low-power mode', () => {
  const { pictures } = visit(phone(between(20, 26, 20, 10), { hz: 30 }), 1);
  expect(pictures).toContain('medium 0.85');
  expect(pictures.at(-1)).toBe('medium 1');
});

it('aims for 60 again once a low-power mode is over', () => {
  expect(visit({ gpuMs: 4, hz: between(-1, 60, 30, 60) }).pictures.at(-1)).toBe('high 0.85');
});

it('pays no heed to a stall of a second', () => {
  expect(visit({ gpuMs: between(20, 20.1, 200, 2) }, 1).pictures).toEqual(['high 1']);
});

it('starts the next visit where this one ended', () => {
  for (const device of [phone(2), { gpuMs: 22 }]) {
    forget();
    const { pictures } = visit(device);
    expect(visit(device).pictures[0]).toBe(pictures.at(-1));
  }
});

it('tries a level that was too much only after some days, and forgets what it knew of another GPU', () => {
  const triesHigh = () => visit(phone(7.4)).pictures.includes('high 1');
  expect([triesHigh(), triesHigh()]).toEqual([true, false]);
  expect(planFor({ renderer: 'another' }, 'auto', 'high').start.level).toBe('high');
  vi.setSystemTime(Date.now() + 4 * DAY_MS);
  expect(triesHigh()).toBe(true);
});

it('never hunts or stutters, whatever the device', () => {
  const devices = fc.record({
    hz: fc.constantFrom(30, 60, 90, 120),
    gpuMs: fc.integer({ min: 1, max: 90 }),
    cpuMs: fc.integer({ min: 1, max: 40 }),
    handheld: fc.boolean(),
  });
  fc.assert(
    fc.property(devices, (device) => {
      forget();
      const { pictures, withheld } = visit(device, 5);
      for (const picture of pictures)
        expect(pictures.filter((each) => each === picture).length).toBeLessThan(7);
      expect(withheld).toBeLessThan(60);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it.each([
  ['5K', 2560, 1440, 2],
  ['4K', 3840, 2160, 1],
  ['8K', 3840, 2160, 2],
])('no level draws over 4 million pixels on a %s display', (_, width, height, density) => {
  for (const quality of Object.values(QUALITY)) {
    const ratio = pixelRatioFor(quality, { width, height }, density);
    expect(Math.floor(width * ratio) * Math.floor(height * ratio)).toBeLessThanOrEqual(4e6);
  }
});

it('keeps a smaller display at its own density, and takes fewer samples of a dense one', () => {
  expect(pixelRatioFor(QUALITY.high, { width: 390, height: 844 }, 2)).toBe(2);
  expect([1, 2].map((density) => samplesFor(QUALITY.high, density))).toEqual([4, 2]);
  expect(samplesFor(QUALITY.medium, 2)).toBe(0);
});
