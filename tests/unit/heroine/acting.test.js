import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { RAIL } from '@/render/actors/heroine/motion/Brace';
import { toOuter } from '@/render/actors/heroine/rig/bones';
import { palmCentre } from '@/render/actors/heroine/rig/digits';
import { HAND_SHAPES } from '@/render/actors/heroine/rig/handShapes';
import { BOTH_SIDES, CAPE, LEFT, PONYTAIL, RIGHT, TRUNK } from '@/render/actors/heroine/rig/joints';
import { ARM, LEG } from '@/render/actors/heroine/rig/measures';
import { rehearse } from './rehearsal';

const boneOf = ({ rig }, joint) => rig.skeleton.bones[joint];
const placeOf = (stage, joint) => boneOf(stage, joint).position.clone();
const spanOf = (values) => Math.max(...values) - Math.min(...values);
const tipsOf = (stage) => [PONYTAIL[1], CAPE[3]].map((chain) => placeOf(stage, chain.at(-1)));

/** What `measure` gives on each frame of an action. */
function record(stage, action, seconds, measure, changes) {
  const values = [];
  stage.play(action, seconds, () => values.push(measure()), changes);
  return values;
}

describe('hair and cape', () => {
  /** The tips, ten times a second. */
  function tipsAt(hertz, actions) {
    const stage = rehearse({ frame: 1 / hertz });
    stage.rig.update(stage.cue, 0);
    return actions.flatMap(([action, seconds]) =>
      record(stage, action, seconds, () => tipsOf(stage))
        .filter((_, frame) => (frame + 1) % (hertz / 10) === 0)
        .flat(),
    );
  }
  const gapsAt = (hertz, actions) => {
    const usual = tipsAt(60, actions);
    return tipsAt(hertz, actions).map((tip, index) => tip.distanceTo(usual[index]));
  };
  const IN_THE_WIND = [['hero', 3]];
  const IN_PLAY = [
    ['wading', 1],
    ['windUp', 0.6],
    ['cast', 1.2],
    ['strike', 0.5],
    ['recoil', 1],
  ];

  it.each([
    [30, 0.04, 0.2],
    [120, 0.02, 0.1],
    [240, 0.02, 0.1],
  ])(
    'at %i Hz keep within %f m of where they are at 60, and %f m through a cast',
    (hertz, inWind, inPlay) => {
      expect(Math.max(...gapsAt(hertz, IN_THE_WIND))).toBeLessThan(inWind);
      expect(Math.max(...gapsAt(hertz, IN_PLAY))).toBeLessThan(inPlay);
    },
  );

  it('move on every frame at 240 Hz, and not on every fourth', () => {
    const stage = rehearse({ frame: 1 / 240 });
    stage.play('hero', 1);
    const tips = record(stage, 'hero', 0.1, () => tipsOf(stage)[0]);
    const steps = tips.slice(1).map((tip, frame) => tip.distanceTo(tips[frame]));
    expect(Math.min(...steps)).toBeGreaterThan(0.3 * Math.max(...steps));
  });
});

describe('a cast', () => {
  it.each([0, 0.1, 1])(
    'after an aim of %f s takes her whole body, and the rod from behind her to ahead',
    (aim) => {
      const stage = rehearse({ aboard: true });
      stage.play('idle', 0.5);
      stage.play('windUp', aim, null, { progress: aim });
      const frames = record(stage, 'cast', 0.8, () => ({
        hips: placeOf(stage, TRUNK.pelvis),
        foot: placeOf(stage, LEFT.foot),
        tip: stage.rig.rod.tip.z,
      }));
      expect(spanOf(frames.map(({ hips }) => hips.y))).toBeGreaterThan(0.25);
      expect(Math.max(...frames.map(({ foot }) => foot.y))).toBeGreaterThan(0.25);
      expect(Math.min(...frames.map(({ tip }) => tip))).toBeLessThan(-0.5);
      expect(frames.at(-1).tip).toBeGreaterThan(2);
    },
  );

  it('keeps her hands dry in the deepest water that she wades', () => {
    const stage = rehearse();
    stage.cue.position.y = -0.85;
    expect(Math.min(...record(stage, 'cast', 1.3, () => stage.fist(RIGHT).y))).toBeGreaterThan(0);
  });
});

describe('a fight', () => {
  function workAt(heft) {
    const stage = rehearse();
    stage.play('cranking', 1.5, null, { heft, tension: 0.6 });
    const heads = record(stage, 'cranking', 2, () => placeOf(stage, TRUNK.head).z, { tension: 0.6 });
    return {
      back: -Math.min(...heads),
      pump: spanOf(heads),
      strain: stage.rig.animator.expression.mood.strain,
    };
  }

  it('has her lean back, pump and strain more for a heavier fish', () => {
    const [minnow, good, giant] = [0, 0.5, 1].map(workAt);
    for (const part of ['back', 'pump', 'strain']) {
      expect(good[part]).toBeGreaterThan(minnow[part] + 0.03);
      expect(giant[part]).toBeGreaterThan(good[part] + 0.03);
    }
  });

  it.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])('throws her weight the way that she leans: %i, %i', (x, z) => {
    const stage = rehearse();
    stage.play('bracing', 1.5, null, { still: true });
    const before = stage.joint(TRUNK.head);
    stage.cue.lean.set(x, 0, z);
    stage.play('bracing', 1);
    expect(stage.joint(TRUNK.head).sub(before).dot(stage.cue.lean)).toBeGreaterThan(0.07);
  });

  it.each([
    ['port', -1, LEFT],
    ['starboard', 1, RIGHT],
  ])('puts the boot nearer a camera to %s on the gunwale, against a giant alone', (_, side, { foot }) => {
    const stage = rehearse({ aboard: true, eye: new Vector3(7 * side, 0, 0) });
    const rail = RAIL.clone().setX(side * RAIL.x);
    const offRail = () => stage.joint(foot).applyMatrix4(stage.deck.clone().invert()).distanceTo(rail);
    stage.play('cranking', 1, null, { heft: 0.7 });
    expect(offRail()).toBeGreaterThan(0.4);
    stage.play('cranking', 1, null, { heft: 1 });
    expect(Math.max(...record(stage, 'cranking', 3, offRail))).toBeLessThan(LEG.ankle + 0.04);
  });

  it('keeps her off the floor when she braces at full tension and leans back', () => {
    const stage = rehearse({ aboard: true, eye: new Vector3(-7, 0, 0) });
    stage.cue.lean.set(0, 0, 1);
    const hips = record(stage, 'cranking', 4, () => placeOf(stage, TRUNK.pelvis).y, { heft: 1, tension: 1 });
    expect(Math.min(...hips)).toBeGreaterThan(0.6);
  });

  it.each([-1, 1])('turns her face toward a camera at the waterline, on side %i', (side) => {
    const eye = new Vector3(7 * side, 0, -2.5);
    const stage = rehearse({ eye });
    stage.play('cranking', 2);
    const head = stage.joint(TRUNK.head);
    const facing = stage.inWorld(boneOf(stage, TRUNK.head), new Vector3(0, 0, 1)).sub(head);
    expect(facing.angleTo(eye.clone().sub(head))).toBeLessThan(0.9);
  });

  it('that is lost staggers her back, and further from a heavy fish', () => {
    const [light, heavy] = [0, 1].map((heft) => {
      const stage = rehearse();
      stage.play('bracing', 1, null, { heft });
      return -Math.min(...record(stage, 'recoil', 1, () => placeOf(stage, TRUNK.pelvis).z));
    });
    expect(heavy).toBeGreaterThan(light + 0.2);
  });
});

it('she shivers when afraid, and with reduced motion only looks it', () => {
  function tremorOf(changes) {
    const stage = rehearse();
    stage.play('idle', 1, null, changes);
    const shoulder = record(stage, 'idle', 4, () => placeOf(stage, LEFT.arm).z);
    const jolts = shoulder
      .slice(2)
      .map((z, frame) => Math.abs(z - 2 * shoulder[frame + 1] + shoulder[frame]));
    return { shakes: Math.max(...jolts) > 0.001, isUneasy: stage.rig.animator.expression.mood.unease > 0.9 };
  }
  expect([{ fear: 0 }, { fear: 1 }, { fear: 1, still: true }].map(tremorOf)).toEqual([
    { shakes: false, isUneasy: false },
    { shakes: true, isUneasy: true },
    { shakes: false, isUneasy: true },
  ]);
});

describe('a key pose', () => {
  const palm = (side) => ({
    at: [0.2 * side, 0.65, 0.32],
    facing: [0, 1, 0],
    pointing: [0, 0, 1],
    elbow: [side, -0.5, 0],
    shape: HAND_SHAPES.flat,
  });
  const KNEELING = {
    hips: [0, 0.5, 0],
    pelvis: [0, 0, 0],
    chest: [0, 0, 0],
    head: [0.2, 0, 0],
    feet: [
      { ankle: [0.17, 0.13, -0.33], turn: [1.5, 0, 0], knee: [0, -0.5, 1] },
      { ankle: [-0.17, 0.08, 0.2], turn: [0, 0, 0], knee: [0, 0.2, 1] },
    ],
    hands: [palm(1), palm(-1)],
    mood: { smile: 1 },
    look: [0.3, 0.65, 0.32],
  };

  it('blends in with her limbs whole, and ends with her palms in place and her hands open', () => {
    const stage = rehearse();
    const length = (from, to) => placeOf(stage, from).distanceTo(placeOf(stage, to));
    const openness = () => length(RIGHT.hand, RIGHT.digits[2][2]);
    stage.play('idle', 0.5);
    const closed = openness();
    for (let step = 1; step <= 30; step++) {
      stage.play('idle', 1 / 60, null, { keyPose: KNEELING, keyWeight: step / 30 });
      for (const { forearm, hand, shin, foot } of BOTH_SIDES) {
        expect(length(forearm, hand)).toBeCloseTo(ARM.lower, 3);
        expect(length(shin, foot)).toBeCloseTo(LEG.lower, 3);
      }
    }
    for (const { side, hand } of BOTH_SIDES) {
      const wanted = new Vector3(...palm(side).at);
      expect(toOuter(boneOf(stage, hand), palmCentre(side)).distanceTo(wanted)).toBeLessThan(0.001);
    }
    const { mood, gaze } = stage.rig.animator.expression;
    expect(openness()).toBeGreaterThan(closed + 0.03);
    expect([mood.smile, Math.sign(gaze.x), Math.sign(gaze.y)]).toEqual([1, 1, -1]);
  });
});
