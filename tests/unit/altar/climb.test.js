import { Matrix4, Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { faceFrame, TOP } from '@/render/environment/altar/face';
import { FOOT_STOPS, HAND_STOPS, MOMENTS } from '@/render/environment/altar/route';
import { BOTH_SIDES, REST, RIGHT, SWORD, TRUNK } from '@/render/actors/heroine/rig/joints';
import { FIST, FOOT_BALL, LEG, swordPath } from '@/render/actors/heroine/rig/measures';
import { HANDLE } from '@/render/actors/rod/measures';
import { ROD_SOCKET } from '@/render/environment/scenery/skiff/lines';
import { SKIFF } from '@/waters/measures';
import { approach } from './ascent';
import { stoneOf } from './stone';

const CENTIMETRE = 0.01;
const TOE = new Vector3(0, -0.06, 0.17);
const SWORD_ENDS = [0, 1].map((along) => swordPath(along).sub(REST[SWORD]));
const BODY = [
  ...Object.values(TRUNK),
  ...BOTH_SIDES.flatMap(({ forearm, hand, shin, foot }) => [forearm, hand, shin, foot]),
];
const LIMBS = BOTH_SIDES.flatMap(({ side, hand, foot }, index) => [
  { stops: HAND_STOPS[index], joint: hand, contact: FIST.centre(side), isHand: true },
  { stops: FOOT_STOPS[index], joint: foot, contact: FOOT_BALL, isHand: false },
]);

/** The stop of the rock that a limb is resting on at this moment, if there is one. */
function restOf({ stops, isHand }, moment) {
  const stop = stops.findLast(({ leaves }) => leaves < moment);
  const isLoose = stop?.on === 'aboard' || (isHand && stop?.on === 'atop');
  return stop?.arrives <= moment && !isLoose ? stop : null;
}

// The rock ends up to starboard in some and to port in others, and in tier 6 each meets a different part of the swell.
describe.each([
  { tier: 3, round: 0.5 },
  { tier: 6, round: -1.5 },
  { tier: 6, round: 3 },
])('up and down the stack of water $tier, from $round radians round it', (start) => {
  const frames = [];
  let stone;

  beforeAll(() => {
    const { altar, world, stack, boat, cue, rig, climbAndReturn, inWorld } = approach(start);
    const toFace = faceFrame(altar, new Matrix4()).invert();
    const at = (joint, offset) => inWorld(joint, offset).applyMatrix4(toFace);
    stone = stoneOf(stack);
    climbAndReturn(() =>
      frames.push({
        stage: world.angler.climb?.stage,
        moment: cue.climb?.moment,
        joints: REST.map((_, joint) => at(joint)),
        turns: BODY.map((joint) => rig.skeleton.bones[joint].quaternion.clone()),
        contacts: LIMBS.map(({ joint, contact }) => at(joint, contact)),
        tips: [...SWORD_ENDS.map((end) => at(SWORD, end)), ...BOTH_SIDES.map(({ foot }) => at(foot, TOE))],
        soles: BOTH_SIDES.map(({ foot }) => boat.root.worldToLocal(inWorld(foot, FOOT_BALL))),
        butt: boat.root.worldToLocal(
          rig.rod.skeleton.bones[0].localToWorld(new Vector3(0, 0, HANDLE.butt - HANDLE.end)),
        ),
      }),
    );
  });

  const between = (from, to) => frames.filter(({ moment }) => moment >= from && moment <= to);

  it('she rests each hand and foot on every one of its holds, and is never off the rock', () => {
    const used = new Set();
    let farthest = 0;
    for (const { moment, contacts } of between(MOMENTS.onRock, MOMENTS.atop)) {
      const rests = LIMBS.map((limb) => restOf(limb, moment));
      expect(rests.filter(Boolean).length).toBeGreaterThanOrEqual(moment < MOMENTS.heaves ? 2 : 1);
      rests.forEach((stop, limb) => {
        if (stop) farthest = Math.max(farthest, contacts[limb].distanceTo(stop.at));
        used.add(stop);
      });
    }
    const unused = LIMBS.flatMap(({ stops }) => stops).filter(
      (stop) => stop.on === 'face' && !used.has(stop),
    );
    expect(unused).toEqual([]);
    expect(farthest).toBeLessThan(CENTIMETRE);
  });

  it('she stops at the lip, with both hands over it', () => {
    const atLip = frames.filter(({ stage }) => stage === 'lip');
    const [first, last] = [atLip[0], atLip.at(-1)];
    expect(first.joints[TRUNK.pelvis].distanceTo(last.joints[TRUNK.pelvis])).toBeLessThan(CENTIMETRE);
    for (const hand of [0, 2]) expect(first.contacts[hand].y).toBeGreaterThan(TOP);
  });

  it('no joint of her body, cape or hair, nor her sword or toes, enters the stone', () => {
    const inside = between(0, MOMENTS.atop)
      .filter((_, frame) => frame % 2 === 0)
      .flatMap(({ moment, joints, tips }) =>
        [...joints, ...tips].flatMap((point, index) =>
          stone.contains(point) ? [`point ${index} at ${moment.toFixed(2)}`] : [],
        ),
      );
    expect(inside).toEqual([]);
  });

  it('her feet stay out of the hull', () => {
    const soles = frames.flatMap(({ soles }) => soles);
    const overRail = soles.filter(({ x }) => Math.abs(Math.abs(x) - SKIFF.beam / 2) < 0.04);
    expect(Math.min(...soles.map(({ y }) => y))).toBeGreaterThan(SKIFF.floor - 2 * CENTIMETRE);
    expect(Math.min(...overRail.map(({ y }) => y))).toBeGreaterThan(SKIFF.gunwale - 2 * CENTIMETRE);
  });

  it('the rod waits in its socket', () => {
    const strays = between(MOMENTS.rodStowed, MOMENTS.atop).map(({ butt }) =>
      butt.distanceTo(ROD_SOCKET.seat),
    );
    expect(Math.max(...strays)).toBeLessThan(0.001);
  });

  // A pop is a joint that lands far from where its last two frames were taking it.
  it('nothing pops, and least of all from one stage to the next', () => {
    const worst = { metres: 0, atChange: 0, radians: 0 };
    for (let frame = frames.findIndex(({ stage }) => stage === 'ascending'); frame < frames.length; frame++) {
      const [first, last, now] = frames.slice(frame - 2, frame + 1);
      BODY.forEach((joint, index) => {
        const miss = now.joints[joint].distanceTo(first.joints[joint].clone().lerp(last.joints[joint], 2));
        worst.metres = Math.max(worst.metres, miss);
        if (frames[frame - 3].stage !== now.stage) worst.atChange = Math.max(worst.atChange, miss);
        worst.radians = Math.max(worst.radians, now.turns[index].angleTo(last.turns[index]));
      });
    }
    expect(worst.metres).toBeLessThan(0.05);
    expect(worst.atChange).toBeLessThan(0.02);
    expect(worst.radians).toBeLessThan(0.35);
  });
});

describe('a climb that is skipped', () => {
  it('stands her on the top at once, and then back on the deck with the rod in her hand', () => {
    const { world, boat, rig, press, play, tick, inWorld } = approach();
    const ankles = () => BOTH_SIDES.map(({ foot }) => inWorld(foot).y - LEG.ankle);
    press();
    play(3);
    press();
    tick();
    expect(world.angler.climb.stage).toBe('atop');
    for (const ankle of ankles()) expect(ankle).toBeCloseTo(TOP, 2);

    press();
    play(1);
    press();
    tick();
    const grip = rig.rod.skeleton.bones[0].localToWorld(new Vector3(0, 0, -HANDLE.end));
    for (const ankle of ankles()) expect(ankle).toBeCloseTo(boat.root.position.y + SKIFF.floor, 1);
    expect(inWorld(RIGHT.hand, FIST.centre(RIGHT.side)).distanceTo(grip)).toBeLessThan(CENTIMETRE);
  });
});
