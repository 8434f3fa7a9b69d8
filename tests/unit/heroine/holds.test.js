import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { LEFT, RIGHT } from '@/render/actors/heroine/rig/joints';
import { ARM } from '@/render/actors/heroine/rig/measures';
import { HANDLE, REEL, SPOOL } from '@/render/actors/rod/measures';
import { ACTIONS, rehearse } from './rehearsal';

const CENTIMETRE = 0.01;
const FISH_BEARINGS = [-2.5, -1, 0, 1, 2.5];

/** Measured from the bones that draw the rod and the oar. */
const onHandle = ({ rig, inWorld }, along) =>
  inWorld(rig.rod.skeleton.bones[0], new Vector3(0, 0, along - HANDLE.end));
const HOLDS = {
  crank: ({ rig, inWorld }) =>
    inWorld(rig.rod.skeleton.bones[SPOOL], new Vector3(REEL.knobOut, REEL.crank, 0)),
  butt: (stage) => onHandle(stage, HANDLE.leftHand),
  oar: ({ rig, inWorld }) => inWorld(rig.oar.skeleton.bones[0]),
};

describe('her hands', () => {
  it('keep the right fist on the grip, and the arms whole, through every action and change of action', () => {
    const stage = rehearse({ aboard: true });
    let [farthest, stretch] = [0, 0];
    const watch = () => {
      farthest = Math.max(farthest, stage.fist(RIGHT).distanceTo(onHandle(stage, 0)));
      for (const { forearm, hand } of [LEFT, RIGHT]) {
        stretch = Math.max(stretch, Math.abs(stage.joint(forearm).distanceTo(stage.joint(hand)) - ARM.lower));
      }
    };
    for (const [index, from] of ACTIONS.entries()) {
      for (const to of ACTIONS.slice(index + 1))
        for (const action of [from, to]) stage.play(action, 0.4, watch);
    }
    expect(farthest).toBeLessThan(CENTIMETRE);
    expect(stretch).toBeLessThan(0.001);
  });

  it.each([
    ['waiting', 'crank'],
    ['cranking', 'crank'],
    ['bracing', 'butt'],
    ['strike', 'butt'],
    ['sculling', 'oar'],
  ])('in %s keep the left fist on the %s, wherever the fish goes', (action, hold) => {
    const stage = rehearse({ aboard: true });
    stage.play(action, 1.5);
    let farthest = 0;
    for (const bearing of FISH_BEARINGS) {
      stage.fish.set(6 * Math.sin(bearing), -0.3, -6 * Math.cos(bearing));
      const watch = () => (farthest = Math.max(farthest, stage.fist(LEFT).distanceTo(HOLDS[hold](stage))));
      stage.play(action, 1, watch, { heft: Math.abs(bearing) / 2.5 });
    }
    expect(farthest).toBeLessThan(CENTIMETRE);
  });

  it('keep both fists on the handle through the guard and the throw of a short cast', () => {
    const stage = rehearse();
    stage.play('windUp', 1, null, { progress: 0 });
    let farthest = 0;
    const watch = () => (farthest = Math.max(farthest, stage.fist(LEFT).distanceTo(HOLDS.butt(stage))));
    stage.play('windUp', 0.5, watch, { progress: 0 });
    stage.play('cast', 0.4, watch);
    expect(farthest).toBeLessThan(CENTIMETRE);
  });

  it('sight a long cast with the left, and have it back on the handle for the cut', () => {
    const stage = rehearse();
    const offButt = () => stage.fist(LEFT).distanceTo(HOLDS.butt(stage));
    stage.play('windUp', 1);
    expect(offButt()).toBeGreaterThan(0.4);
    stage.play('cast', 0.36);
    expect(offButt()).toBeLessThan(CENTIMETRE);
  });

  it('turn the crank while cranking, and hold it still while waiting', () => {
    const turnsIn = (action) => {
      const { play, rig } = rehearse();
      play(action, 2);
      return rig.animator.crank / (2 * Math.PI);
    };
    expect(turnsIn('cranking')).toBeGreaterThan(2);
    expect(turnsIn('waiting')).toBe(0);
  });
});
