import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { STEP } from '@/game/clock';
import { gapOf } from '@/game/fight/cover';
import { fightOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { QUALITY } from '@/render/core/quality';
import { Medium } from '@/render/environment/underwater/medium/Medium';
import { Cover } from '@/render/stages/fishing/below/cover/Cover';
import { Lens } from '@/render/stages/fishing/fish/Lens';
import { waterOf } from '@/waters';
import { reader, startGame } from '../game/play.js';
import { rigCamera } from './rig.js';
import { bodyOf } from './staging.js';

const SCREENS = { laptop: [1280, 720], phone: [375, 740] };
const FISH = [
  [1, 'bleak', 0.4],
  [3, 'northern-pike', 0.4],
  [3, 'northern-pike', 5],
  [6, 'blue-marlin', 0.4],
  [6, 'blue-marlin', 9],
  [8, 'humpback-anglerfish', 18],
];
const FRAME = 2 * STEP;

/** Notes each frame of a fight, from when the camera has drawn back from the strike. */
function film([tier, id, depth], [width, height], still) {
  const game = startGame({ tier, seed: tier + Math.round(depth) });
  const { world } = game;
  const { view, camera, director, cues, frame } = rigCamera(game, { aspect: width / height, still });
  const fish = game.getBite(id);
  fish.depth = fish.wasDepth = world.lure.depth = depth;
  for (let settling = 0; settling < 8; settling++) frame(0.4);
  game.step({ button: true });
  const [body, lens, play, frames] = [bodyOf(game, fish), new Lens(), reader(), []];
  const onScreen = (point) => point.clone().project(camera);
  let steps = 0;
  game.fight(() => {
    if (steps++ % 2) return play(world);
    frame(FRAME);
    lens.look(camera, height, view);
    const { actor } = body.pose(still);
    const { course } = fightOf(world);
    const length = lens.lengthOf(fish.lengthCm / 100, actor.mouth, actor.enlarged);
    if (world.line.time > 1.2)
      frames.push({
        eye: camera.position.clone(),
        ends: [actor.drawn.snout, actor.drawn.tail].map(onScreen),
        cover: onScreen(new Vector3(course.cover.x, cues.hook.y, course.cover.z)),
        hull: onScreen(new Vector3(world.skiff.x, 0, world.skiff.z)),
        isNearCover: gapOf(course) <= course.cover.fullGap,
        isFar: distance(world.angler, fish) > 14 && fightOf(world).heading !== course.cover.side,
        pixels: actor.enlarged > 0.95 ? lens.pixelsOf(length, actor.mouth) : Infinity,
        isInAir: fish.depth < -0.3,
        below: director.weightOf('below'),
      });
    return play(world);
  });
  return frames;
}

const isOnScreen = ({ x, y, z }) => Math.abs(x) < 1 && Math.abs(y) < 1 && z < 1;
const shareOf = (frames, holds) => frames.filter(holds).length / frames.length;

describe.each(Object.entries(SCREENS))('a fight on a %s', (_, screen) => {
  const frames = FISH.flatMap((fish) => film(fish, screen, false));
  const fixed = FISH.map((fish) => film(fish, screen, true));

  it('has the whole fish in the picture, its head clear of the gauge, and large enough to read', () => {
    expect(shareOf(frames, ({ ends }) => ends.every(isOnScreen))).toBeGreaterThan(0.97);
    expect(shareOf(frames, ({ ends: [snout] }) => isOnScreen(snout) && snout.y > -0.66)).toBe(1);
    expect(shareOf(frames, ({ pixels }) => pixels > 35)).toBe(1);
  });

  it('keeps the fish in from the sides', () => {
    expect(shareOf(frames, ({ ends: [snout] }) => Math.abs(snout.x) < 0.6)).toBeGreaterThan(0.9);
  });

  it('has cover in the picture while the fish is within its first gap of it', () => {
    const near = frames.filter(({ isNearCover }) => isNearCover);
    expect(shareOf(near, ({ cover }) => isOnScreen(cover))).toBeGreaterThan(0.98);
  });

  it('looks back at the hull from a giant that is far out', () => {
    const far = frames.filter(({ isFar }) => isFar);
    expect(shareOf(far, ({ hull }) => isOnScreen(hull))).toBeGreaterThan(0.85);
  });

  it('is at the waterline for a jump', () => {
    const leaping = frames.filter(({ isInAir }) => isInAir);
    expect(shareOf(leaping, ({ below }) => below === 0)).toBe(1);
  });

  it('with reduced motion, holds the fish, cover and the skiff in one frame', () => {
    for (const frames of fixed) {
      expect(shareOf(frames, ({ eye }) => eye.equals(frames[0].eye))).toBe(1);
      expect(shareOf(frames, ({ ends, cover, hull }) => [...ends, cover, hull].every(isOnScreen))).toBe(1);
    }
  });
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "water %i's cover has a straight near edge, from the surface to the bed",
  (tier) => {
    const water = waterOf(tier);
    const cover = new Cover(new Medium(QUALITY.low));
    cover.prepare(water);
    const { attributes, index } = cover.mesh.geometry;
    const { min, max } = new Box3().setFromBufferAttribute(attributes.position);
    const points = Array.from({ length: attributes.position.count }, (_, at) =>
      new Vector3().fromBufferAttribute(attributes.position, at),
    );
    expect(min.x).toBeGreaterThan(-0.15);
    expect(Math.abs(max.y)).toBeLessThan(0.25);
    for (let y = -1.5; y > -water.column.bands[2][1]; y--)
      expect(points.some((point) => Math.abs(point.y - y) < 1.5 && point.x < 0.2)).toBe(true);
    expect(index.count / 3).toBeLessThan(9000);
  },
);
