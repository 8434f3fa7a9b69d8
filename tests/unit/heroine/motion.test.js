import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { Random } from '@/maths/random';
import { smoothstep } from '@/maths/scalar';
import { BOTH_SIDES, CAPE, LEFT, PONYTAIL, TRUNK } from '@/render/actors/heroine/rig/joints';
import { LEG } from '@/render/actors/heroine/rig/measures';
import { SKIFF } from '@/waters/measures';
import { ACTIONS, FRAME, rehearse } from './rehearsal';

const MANTLE_SECONDS = 1.3;
const STANDING = ACTIONS.filter((action) => !['wading', 'mantling'].includes(action));
const BODY = [
  ...Object.values(TRUNK),
  ...BOTH_SIDES.flatMap(({ forearm, cuff, hand, shin, foot }) => [forearm, cuff, hand, shin, foot]),
];

describe('her feet', () => {
  it.each(STANDING)('stay on a rocking deck in %s', (action) => {
    const { play, deck, joint } = rehearse({ aboard: true });
    play(action, 2);
    let [farthest, stretch] = [0, 0];
    play(action, 4, () => {
      for (const { shin, foot } of BOTH_SIDES) {
        const ankle = joint(foot).applyMatrix4(deck.clone().invert());
        farthest = Math.max(farthest, Math.abs(ankle.y - SKIFF.floor - LEG.ankle));
        stretch = Math.max(stretch, Math.abs(joint(shin).distanceTo(joint(foot)) - LEG.lower));
      }
    });
    expect(farthest).toBeLessThan(0.005);
    expect(stretch).toBeLessThan(0.001);
  });

  it('wade with one always on the bed, and that one does not slide', () => {
    const { play, cue, joint } = rehearse();
    const height = (foot) => joint(foot).y - cue.position.y - LEG.ankle;
    play('wading', 2);
    let [lowerFoot, highest, slide, planted] = [0, 0, 0, null];
    play('wading', 3, () => {
      lowerFoot = Math.max(lowerFoot, Math.min(...BOTH_SIDES.map(({ foot }) => height(foot))));
      highest = Math.max(highest, height(LEFT.foot));
      planted = height(LEFT.foot) < 1e-5 ? (planted ?? joint(LEFT.foot)) : null;
      if (planted) slide = Math.max(slide, planted.distanceTo(joint(LEFT.foot)));
    });
    expect(lowerFoot).toBeLessThan(0.005);
    expect(highest).toBeGreaterThan(0.1);
    expect(slide).toBeLessThan(0.01);
  });
});

describe('a mantle', () => {
  it.each([1, -1])('from side %i takes both feet over the gunwale, in and out', (side) => {
    const { rig, cue, deck, play, joint } = rehearse();
    const [bed, floor] = [new Vector3(side * 1.05, -0.6, 0), new Vector3(0, SKIFF.floor, 0)];
    Object.assign(cue, { heading: (-side * Math.PI) / 2, deck, skiff: deck });
    cue.position.copy(bed);
    play('idle', 1);
    const crossings = [];
    for (let time = 0; time < 2 * MANTLE_SECONDS; time += FRAME) {
      const before = BOTH_SIDES.map(({ foot }) => joint(foot));
      Object.assign(cue, { action: 'mantling', progress: 1 - Math.abs(1 - time / MANTLE_SECONDS) });
      cue.position.lerpVectors(bed, floor, smoothstep(0.2, 0.9, cue.progress));
      rig.update(cue, FRAME);
      BOTH_SIDES.forEach(({ foot }, leg) => {
        const [was, is] = [before[leg], joint(foot)].map(({ x }) => Math.abs(x) < SKIFF.beam / 2);
        if (was !== is) crossings.push(joint(foot).y - LEG.ankle);
      });
    }
    expect(crossings).toHaveLength(4);
    expect(Math.min(...crossings)).toBeGreaterThan(SKIFF.gunwale);
  });
});

describe('a change of action', () => {
  // A pop is a sudden change of speed: a joint that lands far from where its last two frames were taking it.
  it.each(ACTIONS)('from %s to any other does not pop', (from) => {
    const worst = { metres: 0, radians: 0 };
    for (const to of ACTIONS) {
      const { play, rig } = rehearse({ aboard: true });
      const frames = [];
      const record = () =>
        frames.push(
          BODY.map((joint) => rig.skeleton.bones[joint]).map(({ position, quaternion }) => [
            position.clone(),
            quaternion.clone(),
          ]),
        );
      play(from, 0.25);
      play(from, 0.05, record);
      play(to, 0.6, record);
      for (let frame = 2; frame < frames.length; frame++) {
        frames[frame].forEach(([place, turn], joint) => {
          const [[lastPlace, lastTurn], [firstPlace]] = [frames[frame - 1][joint], frames[frame - 2][joint]];
          worst.metres = Math.max(worst.metres, place.distanceTo(firstPlace.clone().lerp(lastPlace, 2)));
          worst.radians = Math.max(worst.radians, turn.angleTo(lastTurn));
        });
      }
    }
    expect(worst.metres).toBeLessThan(0.04);
    expect(worst.radians).toBeLessThan(0.45);
  });
});

describe('her springs', () => {
  it('survive teleports and frames of any length, and come to rest when motion is reduced', () => {
    const { rig, cue, play, fish } = rehearse();
    const random = new Random(5);
    const bones = [...rig.skeleton.bones, ...rig.rod.skeleton.bones.slice(0, -1)];
    for (let frame = 0; frame < 400; frame++) {
      cue.position.set(random.between(-50, 50), -0.6, random.between(-50, 50));
      Object.assign(cue, {
        action: random.pick(ACTIONS),
        heading: random.between(-3, 3),
        tension: random.next(),
        lineEnd: random.pick([fish, null]),
      });
      rig.update(cue, random.pick([0, 0.001, 1 / 60, 0.1, 0.5]));
      expect(
        Math.max(...bones.map(({ position, quaternion }) => position.length() * quaternion.length())),
      ).toBeLessThan(5);
    }
    play('idle', 8, null, { still: true });
    const before = bones.map(({ position }) => position.clone());
    play('idle', 0.5);
    expect(Math.max(...bones.map(({ position }, index) => position.distanceTo(before[index])))).toBeLessThan(
      0.003,
    );
  });

  it('trail her hair and cape behind her as she travels', () => {
    const trail = (speed) => {
      const { play, rig } = rehearse();
      play('wading', 3, null, { speed, still: true });
      return [PONYTAIL[0], CAPE[3]].map((chain) => -rig.skeleton.bones[chain.at(-1)].position.z);
    };
    const [standing, moving] = [trail(0), trail(2)];
    moving.forEach((behind, part) => expect(behind).toBeGreaterThan(standing[part] + 0.05));
  });
});
