import { expect, it, vi } from 'vitest';
import { drawDark } from '@/chart/bout/dark';
import { drawRide } from '@/chart/bout/ride';
import { boutOf, midnightOf } from '@/game/leviathan/Midnight';
import { atMidnight, PLACES, startAct } from '../game/atMidnight.js';

vi.mock('@/chart/pen', async (original) => ({ ...(await original()), glow() {} }));

/** Draws one frame, and gives the colours that it filled with and how brightly the Leviathan was lit. */
function frameOf(draw, bout, time) {
  const frame = { colours: [], lit: null };
  const pen = new Proxy(
    {},
    { get: () => () => {}, set: (_, name, value) => name !== 'fillStyle' || frame.colours.push(value) > 0 },
  );
  const leviathan = { drawThrough: (_pen, _placeAt, _length, lit) => (frame.lit = lit) };
  const page = { width: 800, height: 600, half: 240, pane: { top: 60, bottom: 480 } };
  draw({ pen, bout, motion: bout, leviathan, time, ...page }, new Map());
  return frame;
}

it.each([
  ['she waits', () => 0],
  ['she blunders', ({ lights }) => -lights.side],
])('in the dark, its body never flashes up unfound when %s', (_, leanOf) => {
  const { bout, playOut } = startAct('dark');
  const lit = [];
  let isLost = false;
  playOut(() => {
    isLost ||= bout.lights?.phase === 'kindled';
    if (isLost) lit.push(frameOf(drawDark, bout, 1).lit);
    return isLost ? leanOf(bout) : 0;
  }, 14);
  expect(Math.max(...lit)).toBe(0);
});

it('with reduced motion, a plunge keeps to one water’s colours', () => {
  const { world, strike, play } = atMidnight();
  Object.assign(midnightOf(world), PLACES.dark);
  strike();
  const seen = [new Set(), new Set()];
  const look = () => {
    for (const time of [0, 1]) seen[time].add(frameOf(drawRide, boutOf(world), time).colours.join());
    return {};
  };
  play(4, look);
  expect(seen[0].size).toBe(1);
  expect(seen[1].size).toBeGreaterThan(7);
});
