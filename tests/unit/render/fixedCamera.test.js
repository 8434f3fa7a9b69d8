import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { placeAngler } from '@/game/angler/placement';
import { reader, startGame } from '../game/play.js';
import { rigCamera } from './rig.js';

const HER_HEIGHT = 1.7;
const HEADINGS = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (eighth * Math.PI) / 4);

/** Plays in open water, and notes each frame's picture. */
function film(aspect, heading) {
  const game = startGame({ tier: 6 });
  const { world } = game;
  const { camera, frame } = rigCamera(game, { aspect, still: true });
  const onScreen = ({ x, z }, y = 0) => new Vector3(x, y, z).project(camera);
  placeAngler(world, { x: 0, z: -25, heading });

  function shoot(seconds, input) {
    const frames = [];
    game.play(seconds, input, () => {
      const before = camera.position.clone();
      frame();
      const feet = onScreen(world.angler);
      frames.push({
        feet,
        share: (onScreen(world.angler, HER_HEIGHT).y - feet.y) / 2,
        cut: !before.equals(camera.position),
        north: camera.rotation.y === 0,
      });
    });
    return frames;
  }
  return { game, shoot };
}

describe.each([
  ['a laptop', 1280 / 720, { lowest: -0.75, travelling: 0.11, fishing: 0.15 }],
  ['a phone', 375 / 667, { lowest: -0.56, travelling: 0.07, fishing: 0.1 }],
])('the fixed camera on %s', (_, aspect, least) => {
  const expectClear = (point) => {
    expect(point.y).toBeGreaterThan(least.lowest);
    expect(Math.abs(point.x)).toBeLessThan(0.9);
  };

  it.each(HEADINGS)('keeps her large, above the controls and north-up on heading %f', (heading) => {
    const { shoot } = film(aspect, heading);
    const frames = shoot(5, { x: Math.sin(heading), z: -Math.cos(heading) });
    frames.forEach(({ feet }) => expectClear(feet));
    expect(Math.min(...frames.map(({ share }) => share))).toBeGreaterThan(least.travelling);
    expect(frames.filter(({ cut }) => cut).length).toBeLessThanOrEqual(8);
    expect(frames.every(({ north }) => north)).toBe(true);
    expect(shoot(4).at(-1).share).toBeGreaterThan(least.fishing);
  });

  it('is north-up again after a catch', () => {
    const { game, shoot } = film(aspect, Math.PI / 2);
    game.hook();
    expect(shoot(1).at(-1).north).toBe(false);
    game.fight(reader());
    game.command('keep');
    expect(shoot(5).at(-1).north).toBe(true);
  });
});
