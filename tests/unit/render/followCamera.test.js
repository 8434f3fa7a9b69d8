import { Object3D, PerspectiveCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { fightOf } from '@/game/line/state';
import { pointFrom } from '@/game/space/body';
import { Session } from '@/play/Session';
import { Boat } from '@/render/stages/fishing/Boat';
import { HeroineCues } from '@/render/stages/fishing/HeroineCues';
import { CameraDirector, lakeShots } from '@/render/stages/fishing/camera/CameraDirector';
import { placeFish } from '@/render/stages/fishing/placeFish';
import { QUALITY } from '@/render/core/quality';
import { kitFor, startGame } from '../game/play.js';
import { isBehindHull, isUnderLens } from './lens.js';

const FRAME = 0.1;
const HER_HEIGHT = 1.7;
const HER_HALF_WIDTH = 0.35;
const LAPTOP = 16 / 9;
const PHONE = 375 / 740;
const SEEDS = [1, 2, 3, 4];
/** Seconds for the camera to come to her shoulder. */
const CLOSING_IN = 1.5;

/** The assist fights a fish on a screen of this shape. Notes each frame's picture. */
function film(tier, seed, aspect, metres) {
  const game = startGame({ tier, seed, kit: kitFor(tier, { assist: true }) });
  const { world } = game;
  const session = Object.assign(new Session(tier, seed, game.kit), { world });
  session.showThrough('movingCamera');
  const camera = new PerspectiveCamera(50, aspect);
  const [director, cues, boat] = [new CameraDirector(lakeShots()), new HeroineCues(), new Boat(QUALITY.low)];
  const { position } = cues.cue;
  const heightOf = (y) => position.clone().setY(y).project(camera).y;
  const fish = new Object3D();
  const frames = [];
  const fight = game.hook();
  if (metres) {
    fight.lineM = fight.struckM = metres;
    pointFrom(world.angler, world.angler.heading, metres, fight.fish);
  }
  for (; fightOf(world); session.advance(FRAME, 0)) {
    boat.float(session.view, false);
    cues.update(session.view, boat, new Vector3(), false);
    director.update(camera, {
      view: session.view,
      aspect,
      seconds: FRAME,
      still: false,
      angler: position,
      hook: cues.hook,
    });
    if (world.line.time < CLOSING_IN) continue;
    const horizon = camera.getWorldDirection(new Vector3()).setY(0).add(camera.position).project(camera);
    placeFish(fish, fightOf(world).fish, session.view, 1, 0);
    const toFish = fish.position.clone().sub(camera.position).setY(0);
    const toHer = position.clone().sub(camera.position).setY(0);
    frames.push({
      behindHer: toFish.angleTo(toHer) < HER_HALF_WIDTH / toHer.length(),
      hidden: isBehindHull(world.skiff, camera, fish.position),
      size: (heightOf(position.y + HER_HEIGHT) - heightOf(position.y)) / 2,
      across: position
        .clone()
        .setY(position.y + HER_HEIGHT)
        .project(camera).x,
      water: (1 + horizon.y) / 2,
      hook: cues.hook.clone().project(camera),
      covered: world.angler.stance === 'aboard' && isUnderLens(world.skiff, camera),
    });
  }
  return frames;
}

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

// The water is the costliest part of the picture to draw.
it.each([
  { tier: 1, size: 0.45, water: 0.6 },
  { tier: 3, size: 0.45, water: 0.75 },
  { tier: 6, size: 0.39, water: 0.77 },
])(
  'a fight in water $tier shows her large, and the hook and skiff clear of the lens',
  ({ tier, size, water }) => {
    const frames = SEEDS.flatMap((seed) => film(tier, seed, LAPTOP));
    expect(median(frames.map((frame) => frame.size))).toBeGreaterThan(size);
    expect(median(frames.map((frame) => frame.water))).toBeLessThan(water);
    expect(frames.filter(({ hook }) => Math.abs(hook.x) > 0.2 || Math.abs(hook.y) > 0.6)).toEqual([]);
    expect(frames.filter(({ covered }) => covered)).toEqual([]);
  },
);

it.each([
  { tier: 1, size: 0.45 },
  { tier: 3, size: 0.31 },
  { tier: 6, size: 0.29 },
])('a fight in water $tier shows her large on a phone, with her head in the picture', ({ tier, size }) => {
  const frames = SEEDS.flatMap((seed) => film(tier, seed, PHONE));
  expect(median(frames.map((frame) => frame.size))).toBeGreaterThan(size);
  expect(frames.filter(({ across }) => Math.abs(across) > 0.95)).toEqual([]);
});

it.each([
  { screen: 'laptop', aspect: LAPTOP },
  { screen: 'phone', aspect: PHONE },
])('on a $screen, the hull seldom hides the hooked fish', ({ aspect }) => {
  const frames = [2, 4, 6, 8].flatMap((tier) => SEEDS.flatMap((seed) => film(tier, seed, aspect)));
  expect(frames.filter(({ hidden }) => hidden).length / frames.length).toBeLessThan(0.015);
});

it.each([
  { tier: 1, most: 0.02 },
  { tier: 3, most: 0.02 },
  { tier: 6, most: 0.08 },
])('on a phone, she seldom stands before the fish in water $tier', ({ tier, most }) => {
  const frames = SEEDS.flatMap((seed) => film(tier, seed, PHONE));
  expect(frames.filter(({ behindHer }) => behindHer).length / frames.length).toBeLessThan(most);
});

it.each([1, 5, 7])(
  'on a phone, a long cast in water %i keeps both her and the hook in the picture',
  (tier) => {
    const frames = SEEDS.flatMap((seed) => film(tier, seed, PHONE, 12));
    expect(Math.max(...frames.map(({ across }) => Math.abs(across)))).toBeLessThan(0.85);
    expect(Math.max(...frames.map(({ hook }) => Math.abs(hook.x)))).toBeLessThan(0.6);
  },
);

it('on a laptop, the giants of the Open Blue are kept left of centre, away from the lens', () => {
  const frames = SEEDS.flatMap((seed) => film(6, seed, LAPTOP));
  expect(median(frames.map(({ hook }) => hook.x))).toBeLessThan(-0.05);
});
