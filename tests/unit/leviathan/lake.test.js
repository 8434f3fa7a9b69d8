import { describe, expect, it } from 'vitest';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { TAIL_JOINT } from '@/render/actors/leviathan/Spine';
import { waterOf } from '@/waters';
import { touchesIn } from './touches.js';
import { wander } from './wander.js';
import { UPRIGHT, watch, WIDE } from './watch.js';

const WHOLE = ['shadow', 'rising', 'waiting', 'tow', 'down', 'dark', 'up', 'waterline', 'landed', 'leaving'];

describe('it passes through nothing', () => {
  it.each([
    { tier: 1, aspect: UPRIGHT },
    { tier: 3, aspect: WIDE },
    { tier: 4, aspect: WIDE, from: { x: 5, z: 8, heading: 2.8 } },
  ])('from the Bell to its leaving, in water $tier', (options) => {
    const touches = [];
    const seen = watch({ ...options, seed: options.tier }, (frame) => touches.push(...touchesIn(frame)));
    expect(seen).toEqual(WHOLE);
    expect(touches).toEqual([]);
  });

  // Rowing at its tail takes her less near to its head.
  it.each([
    [0, 6],
    [12, 6],
    [20, 6],
    [30, 6.5],
  ])('when she rows at its joint %i', (joint, within) => {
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
      touches.push(...touchesIn(frame));
    });
    expect(nearest).toBeLessThan(within);
    expect(touches).toEqual([]);
  });

  it('while she rows among trunks, faces its guardians and ends the midnight', () => {
    const { touches, seen, reared } = wander({ tier: 3 });
    expect(seen).toEqual(expect.arrayContaining(['guardians', 'leaving']));
    expect(reared).toBeGreaterThan(2);
    expect(touches).toEqual([]);
  });

  it.each([
    { tier: 5, round: 4.8, metres: 13, turn: -0.1 },
    { tier: 6, round: 0, metres: 7, turn: 0.9 },
  ])('when she rings before the stack of water $tier', ({ tier, round, metres, turn }) => {
    const from = pointFrom(waterOf(tier).altar, round, metres, { heading: round + Math.PI + turn });
    const touches = [];
    watch({ tier, from, seconds: 16 }, (frame) => touches.push(...touchesIn(frame)));
    expect(touches).toEqual([]);
  });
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
