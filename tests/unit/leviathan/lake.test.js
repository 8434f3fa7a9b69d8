import { Matrix4 } from 'three';
import { describe, expect, it } from 'vitest';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { rockZ } from '@/render/actors/leviathan/bout/rocks';
import { CHANNEL, isRide } from '@/render/actors/leviathan/bout/Track';
import { BED, FOOT, WALL, wallAt } from '@/render/actors/leviathan/chasm/shape';
import { TAIL_JOINT } from '@/render/actors/leviathan/Spine';
import { waterOf } from '@/waters';
import { SKIFF } from '@/waters/measures';
import { fleshOn } from './flesh.js';
import { UPRIGHT, watch, WIDE } from './watch.js';

/** From under the keel to over her head. */
const SKIFF_SPACE = { bottom: -0.4, top: 2 };
/** Metres: the tow's rocks at their widest and tallest, and how far behind the line the ledges reach. */
const ROCK = { halfLength: 1.2, height: 2.4 };
const LEDGES_END = -3.8;
const WHOLE = ['shadow', 'rising', 'waiting', 'tow', 'down', 'dark', 'up', 'waterline', 'landed', 'leaving'];

const backboneOf = ({ snout, joints }) => [snout, ...joints];

function touchesSkiff({ hull, spine, open }) {
  if (backboneOf(spine).every((joint) => joint.distanceTo(hull.position) > 10)) return false;
  const aboard = new Matrix4().copy(hull.matrixWorld).invert();
  return fleshOn(spine, open).some((point) => {
    const { x, y, z } = point.applyMatrix4(aboard);
    const isLevel = y > SKIFF_SPACE.bottom && y < SKIFF_SPACE.top;
    return isLevel && Math.abs(x) < SKIFF.beam / 2 && z < SKIFF.stern && z > -SKIFF.bow;
  });
}

/** Only what is above the water can be seen to touch. */
function touchesLand({ world: { water }, spine, land }) {
  const isInside = (point, { height, radius, ...place }) =>
    point.y > 0 && point.y < height + land.position.y && distance(place, point) < radius + 0.5;
  return (
    land.visible && backboneOf(spine).some((point) => water.obstacles.some((each) => isInside(point, each)))
  );
}

function touchesTowRock({ midnight, body, track }) {
  const isInside = ({ x, y, z }, rock) =>
    Math.abs(y) < ROCK.height &&
    Math.abs(z - rockZ(track, rock)) < ROCK.halfLength + 1 &&
    x > CHANNEL * rock.from - 1 &&
    x < CHANNEL * rock.to + 1;
  if (midnight.bout?.act !== 'tow') return false;
  return backboneOf(body.onTrack).some((point) => track.rocks.some((rock) => isInside(point, rock)));
}

function touchesChasm({ midnight: { bout }, body, open }) {
  if (!bout || !isRide(bout.act) || Math.round(bout.time * 5) % 5 > 0) return false;
  return fleshOn(body.onTrack, open).some(({ x, y, z }) => {
    if (y > -BED || y < -FOOT || z < WALL.far) return false;
    const isInWall = Math.abs(x) > Math.abs(wallAt(Math.sign(x), y, z));
    return isInWall || (z > LEDGES_END && bout.hazards.length > 0 && bout.time > 3);
  });
}

describe('it passes through nothing', () => {
  const CHECKS = Object.entries({ touchesSkiff, touchesLand, touchesTowRock, touchesChasm });

  it.each([
    { tier: 1, aspect: UPRIGHT },
    { tier: 3, aspect: WIDE },
    { tier: 4, aspect: WIDE, from: { x: 5, z: 8, heading: 2.8 } },
  ])('from the Bell to its leaving, in water $tier', (options) => {
    const touches = [];
    const seen = watch({ ...options, seed: options.tier }, (frame) => {
      for (const [name, check] of CHECKS) if (check(frame)) touches.push(`${name}: ${frame.when}`);
    });
    expect(seen).toEqual(WHOLE);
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
      if (frame.midnight.stage === 'waiting')
        nearest = Math.min(nearest, distance(frame.spine.snout, frame.world.skiff));
      if (touchesSkiff(frame)) touches.push(frame.when);
    });
    expect(nearest).toBeLessThan(6);
    expect(touches).toEqual([]);
  });
});

it.each([
  { tier: 5, round: 4.8, metres: 13, turn: -0.1 },
  { tier: 6, round: 0, metres: 7, turn: 0.9 },
])('as it arrives, its body goes round the stack of water $tier', ({ tier, round, metres, turn }) => {
  const { altar } = waterOf(tier);
  const from = pointFrom(altar, round, metres, { heading: round + Math.PI + turn });
  let gap = Infinity;
  let finGap = Infinity;
  const gapOf = (points) => Math.min(...points.map((point) => distance(point, altar) - altar.radius));
  watch({ tier, from, seconds: 16 }, ({ spine, open }) => {
    gap = Math.min(gap, gapOf(backboneOf(spine)));
    finGap = Math.min(finGap, gapOf(fleshOn(spine, open).filter(({ y }) => y > 0)));
  });
  // A fin's tip may brush the rock.
  expect(finGap).toBeGreaterThan(-0.5);
  expect(gap).toBeGreaterThan(1);
  // It did come to the stack.
  expect(gap).toBeLessThan(6);
});

it('the trunks that the sea has closed over are back when she rows among them', () => {
  const heights = {};
  const steer = ({ encounter }) =>
    encounter.stage === 'waiting' && encounter.time > 1 ? { x: 0, z: 1 } : {};
  watch({ tier: 3, seconds: 18, steer }, ({ midnight, land }) => (heights[midnight.stage] = land.position.y));
  expect(heights.rising).toBeLessThan(-20);
  expect(heights.waiting).toBeCloseTo(0);
});

it('rears over her, tows her far, never folds, and comes to her eye level at its true length where she struck', () => {
  const seen = { tallest: 0, towed: 0, tightest: 0 };
  watch({ tier: 6 }, ({ world: { angler }, midnight, spine, hull }) => {
    const { snout, joints } = spine;
    const links = joints.map((joint, index) => joint.clone().sub(joints[index - 1] ?? snout));
    for (let index = 2; index < links.length; index++) {
      if (joints.slice(index - 2, index + 1).every(({ y }) => y > 0))
        seen.tightest = Math.max(seen.tightest, links[index].angleTo(links[index - 1]));
    }
    seen.towed = Math.max(seen.towed, distance(hull.position, angler));
    if (midnight.stage === 'rising') seen.tallest = Math.max(seen.tallest, snout.y);
    if (midnight.stage !== 'landed') return;
    const length = links.slice(0, TAIL_JOINT + 1).reduce((sum, link) => sum + link.length(), 0);
    seen.stretch = Math.abs(length / (midnight.fish.lengthCm / 100) - 1);
    Object.assign(seen, {
      height: snout.y,
      gap: distance(snout, angler),
      adrift: distance(hull.position, angler),
    });
  });
  expect(seen.tallest).toBeGreaterThan(6);
  expect(seen.towed).toBeGreaterThan(200);
  expect(seen.tightest).toBeLessThan(1);
  expect(seen.stretch).toBeLessThan(0.03);
  expect(seen.height).toBeCloseTo(1.4, 0);
  expect(seen.gap).toBeLessThan(2.5);
  expect(seen.adrift).toBeLessThan(0.1);
});
