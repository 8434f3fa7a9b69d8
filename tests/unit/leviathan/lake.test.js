import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { midnightOf } from '@/game/leviathan/Midnight';
import { fightOf } from '@/game/line/state';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { LakeView } from '@/play/view/LakeView';
import { CameraDirector, lakeShots } from '@/render/stages/fishing/camera/CameraDirector';
import { TAIL_JOINT } from '@/render/actors/leviathan/Spine';
import { waterOf } from '@/waters';
import { SKIFF } from '@/waters/measures';
import { isUnderLens } from '../render/lens.js';
import { fleshOn } from './flesh.js';
import { FRAME, watch } from './watch.js';

/** From under the keel to over her head. */
const SKIFF_SPACE = { bottom: -0.4, top: 2 };

function touchesSkiff({ world: { skiff }, spine, animator: { amounts } }) {
  if ([spine.snout, ...spine.joints].every((joint) => distance(joint, skiff) > 10)) return false;
  const [sin, cos] = [Math.sin(skiff.heading), Math.cos(skiff.heading)];
  return fleshOn(spine, [amounts.jaw, amounts.ruff, amounts.wings]).some(({ x, y, z }) => {
    const ahead = (x - skiff.x) * sin - (z - skiff.z) * cos;
    const aside = (x - skiff.x) * cos + (z - skiff.z) * sin;
    return (
      y > SKIFF_SPACE.bottom &&
      y < SKIFF_SPACE.top &&
      Math.abs(aside) < SKIFF.beam / 2 &&
      ahead > -SKIFF.stern &&
      ahead < SKIFF.bow
    );
  });
}

const momentOf = (world) =>
  `${world.encounter.stage} ${world.encounter.time.toFixed(1)} ${fightOf(world)?.move ?? ''}`;

describe('no part of it passes through the skiff', () => {
  it.each([1, 3, 8])('from the Bell to its leaving, in water %i', (tier) => {
    const touches = [];
    const stages = watch(
      { tier, seed: tier },
      (frame) => touchesSkiff(frame) && touches.push(momentOf(frame.world)),
    );
    expect(stages).toEqual(['shadow', 'rising', 'waiting', 'hooked', 'sounding', 'landed', 'leaving']);
    expect(touches).toEqual([]);
  });

  it.each([0, 12, 30])('when she rows at its joint %i', (joint) => {
    const touches = [];
    let quarry = { x: 0, z: 0 };
    let nearest = Infinity;
    const steer = ({ angler }) => ({
      x: Math.sin(bearing(angler, quarry)),
      z: -Math.cos(bearing(angler, quarry)),
    });
    watch({ tier: 6, seconds: 40, steer }, (frame) => {
      quarry = frame.spine.joints[joint];
      if (midnightOf(frame.world).stage === 'waiting')
        nearest = Math.min(nearest, distance(frame.spine.snout, frame.world.skiff));
      if (touchesSkiff(frame)) touches.push(momentOf(frame.world));
    });
    expect(nearest).toBeLessThan(6);
    expect(touches).toEqual([]);
  });
});

it.each([
  { tier: 3, round: 1.6, metres: 13, turn: 0.3 },
  { tier: 5, round: 4.8, metres: 13, turn: -0.1 },
  { tier: 6, round: 0, metres: 7, turn: 0.9 },
])('its body goes round the stack of water $tier, and never through', ({ tier, round, metres, turn }) => {
  const { altar } = waterOf(tier);
  const from = pointFrom(altar, round, metres, { heading: round + Math.PI + turn });
  let gap = Infinity;
  let finGap = Infinity;
  const gapOf = (points) => Math.min(...points.map((point) => distance(point, altar) - altar.radius));
  watch({ tier, from }, ({ spine, animator: { amounts } }) => {
    gap = Math.min(gap, gapOf([spine.snout, ...spine.joints]));
    // Only what is above the water can be seen to touch.
    finGap = Math.min(
      finGap,
      gapOf(fleshOn(spine, [amounts.jaw, amounts.ruff, amounts.wings]).filter(({ y }) => y > 0)),
    );
  });
  // A fin's tip may brush the rock.
  expect(finGap).toBeGreaterThan(-0.5);
  expect(gap).toBeGreaterThan(1);
  // It did come to the stack.
  expect(gap).toBeLessThan(3);
});

it.each([3, 4, 6])('its head is seldom inside a trunk, rock or buoy of water %i', (tier) => {
  const { obstacles } = waterOf(tier);
  const isInside = (point) =>
    obstacles.some(
      (each) => point.y > 0 && point.y < each.height && distance(each, point) < each.radius + 0.4,
    );
  const frames = [];
  for (const seed of [1, 2])
    watch({ tier, seed }, ({ spine }) =>
      frames.push([spine.snout, ...spine.joints.slice(0, 3)].some(isInside)),
    );
  expect(frames.filter(Boolean).length / frames.length).toBeLessThan(0.06);
});

it('never folds at a joint that can be seen, even among trunks', () => {
  let tightest = 0;
  watch({ tier: 3 }, ({ spine: { joints } }) => {
    const links = joints.slice(1).map((joint, index) => joint.clone().sub(joints[index]));
    for (let index = 1; index < links.length; index++) {
      if (joints.slice(index - 1, index + 2).every(({ y }) => y > 0))
        tightest = Math.max(tightest, links[index].angleTo(links[index - 1]));
    }
  });
  expect(tightest).toBeLessThan(1);
});

it('keeps its length, rears over her, and comes to her eye level at the end', () => {
  const seen = { tallest: 0, stretch: 0 };
  watch({ tier: 6 }, ({ world: { encounter: midnight, angler }, spine: { snout, joints } }) => {
    const length = joints
      .slice(0, TAIL_JOINT + 1)
      .reduce((sum, joint, index) => sum + joint.distanceTo(joints[index - 1] ?? snout), 0);
    seen.stretch = Math.max(seen.stretch, Math.abs(length / (midnight.fish.lengthCm / 100) - 1));
    if (midnight.stage === 'rising') seen.tallest = Math.max(seen.tallest, snout.y);
    if (midnight.stage === 'landed') Object.assign(seen, { height: snout.y, gap: distance(snout, angler) });
  });
  expect(seen.stretch).toBeLessThan(0.03);
  expect(seen.tallest).toBeGreaterThan(6);
  expect(seen.height).toBeCloseTo(1.4, 0);
  expect(seen.gap).toBeLessThan(2.5);
});

/** What the HUD covers in a fight, as left, top, right and bottom in pixels. */
const WIDE = {
  width: 1280,
  height: 720,
  hud: [
    [0, 0, 330, 170],
    [470, 0, 810, 120],
    [810, 360, 1280, 720],
  ],
};
const UPRIGHT = {
  width: 375,
  height: 740,
  hud: [
    [0, 0, 375, 135],
    [0, 605, 375, 740],
  ],
};

function isHidden({ x, y, z }, { width, height, hud }) {
  const [across, down] = [((1 + x) * width) / 2, ((1 - y) * height) / 2];
  const isUnder = ([left, top, right, bottom]) =>
    across > left && across < right && down > top && down < bottom;
  return Math.max(Math.abs(x), Math.abs(y), z) > 1 || hud.some(isUnder);
}

it.each([
  ['wide', WIDE, false],
  ['upright', UPRIGHT, false],
  ['wide and fixed', WIDE, true],
  ['upright and fixed', UPRIGHT, true],
])('the camera, %s, keeps her, the skiff and its jaws in view and clear of the HUD', (_, screen, still) => {
  const camera = new PerspectiveCamera(50, screen.width / screen.height);
  const director = new CameraDirector(lakeShots());
  const lost = [];
  const moves = [];
  watch({ tier: 6, still }, ({ world, spine: { snout }, animator }) => {
    const { stage } = midnightOf(world);
    const angler = new Vector3(world.angler.x, 1, world.angler.z);
    const before = camera.position.clone();
    const { heading } = animator.frame;
    director.update(camera, {
      view: new LakeView({ world, blend: 1, time: world.time, viewHeading: heading }),
      aspect: camera.aspect,
      seconds: FRAME,
      still,
      angler,
      hook: snout,
      leviathan: { stage, snout, heading, side: animator.side },
    });
    if (!fightOf(world)) return;
    moves.push(camera.position.distanceTo(before) > 0);
    const jaws = snout.clone().setY(Math.max(snout.y, 0));
    const onScreen = [angler, jaws].map((point) => point.project(camera));
    if (onScreen.some((point) => isHidden(point, screen))) lost.push(momentOf(world));
    if (screen === WIDE && isUnderLens(world.skiff, camera)) lost.push(`the skiff, ${momentOf(world)}`);
  });
  expect(lost).toEqual([]);
  // Fixed, it cuts no more often than once in four seconds.
  expect(moves.filter(Boolean).length / moves.length < FRAME / 4).toBe(still);
});
