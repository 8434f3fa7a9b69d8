import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { withGame } from '@/app/game';
import { Plan } from '@/chart/Plan';
import { Sounder } from '@/chart/sounder/Sounder';
import { holdPlay } from '@/play/stores/pause';
import { useSettings } from '@/save/settings';
import { session } from './game.js';

const { default: Chart } = await withGame(
  import('@/pages/fishing/chart/Chart').then(({ Chart }) => ({ default: Chart })),
);

const canvas = () => screen.getByRole('img', { name: /chart/ });

/** How many frames are drawn in this time. */
function drawnIn(ms) {
  Plan.prototype.draw.mockClear();
  act(() => vi.advanceTimersByTime(ms));
  return Plan.prototype.draw.mock.calls.length;
}

// jsdom has no canvas to draw on.
beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(function (kind) {
    return kind === '2d' ? { canvas: this } : null;
  });
  vi.spyOn(Plan.prototype, 'draw').mockReturnValue();
  vi.spyOn(Sounder.prototype, 'prepare').mockReturnValue();
  render(<Chart />);
});
afterEach(() => vi.unstubAllGlobals());

it('rests while the game is paused, and only then', () => {
  drawnIn(2000);
  expect(drawnIn(1000)).toBeGreaterThan(55);
  const resume = holdPlay();
  drawnIn(1200);
  expect(drawnIn(3000)).toBe(0);
  resume();
  expect(drawnIn(1000)).toBeGreaterThan(55);
});

it.each([
  ['the window is resized', () => vi.stubGlobal('innerWidth', 500)],
  ['the density changes', () => vi.stubGlobal('devicePixelRatio', 2)],
  ['a setting changes', () => useSettings.setState({ units: 'imperial' })],
  ['the water changes', () => session.enterWater(2)],
  ['a script moves the angler', () => session.world.angler.x++],
  ['the graphics are reset', () => fireEvent(canvas(), new Event('contextrestored'))],
])('a paused chart is drawn again when %s, and then rests', (_, change) => {
  onTestFinished(holdPlay());
  drawnIn(1200);
  change();
  expect(drawnIn(1200)).toBeGreaterThan(0);
  expect(drawnIn(1000)).toBe(0);
});

it.each([
  [375, 740, 3, [750, 1480]],
  [1280, 720, 1, [1280, 720]],
  [2560, 1440, 2, [2666, 1500]],
  [3840, 2160, 1, [2666, 1500]],
])(
  'at %i by %i and a density of %i, it has no more than 4 million pixels',
  (width, height, density, size) => {
    vi.stubGlobal('innerWidth', width);
    vi.stubGlobal('innerHeight', height);
    vi.stubGlobal('devicePixelRatio', density);
    drawnIn(50);
    expect([canvas().width, canvas().height]).toEqual(size);
  },
);
