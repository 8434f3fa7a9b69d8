import { Euler, Matrix4, Vector3 } from 'three';
import { createCue } from '@/render/actors/heroine/cue';
import { CLIPS } from '@/render/actors/heroine/motion/clips';
import { HeroineRig } from '@/render/actors/heroine/HeroineRig';
import { FIST } from '@/render/actors/heroine/rig/measures';
import { SKIFF } from '@/waters/measures';

export const FRAME = 1 / 60;
export const ACTIONS = Object.keys(CLIPS);
const FIGHTING = ['strike', 'cranking', 'bracing'];
const LINE_OUT = ['cast', 'waiting', 'lifting', ...FIGHTING];

/** The rig and its cue, with the world that each action needs around her. */
export function rehearse({ aboard = false, frame = FRAME, eye } = {}) {
  const rig = new HeroineRig();
  const cue = createCue();
  const deck = new Matrix4();
  const fish = new Vector3(1, -0.3, -6);
  let time = 0;

  function rock() {
    deck.makeRotationFromEuler(new Euler(0.1 * Math.sin(time * 1.3), 0, 0.14 * Math.sin(time * 1.9)));
    deck.setPosition(0, 0.2 * Math.sin(time), 0);
    cue.deck = cue.skiff = deck;
    cue.position.set(0, SKIFF.floor, 0).applyMatrix4(deck);
  }

  /** Plays an action, calling `watch` after each frame. */
  function play(action, seconds, watch, changes) {
    const tension = FIGHTING.includes(action) ? 0.9 : 0;
    const speed = { wading: 1.6, sculling: 4.4 }[action] ?? 0;
    Object.assign(
      cue,
      { action, tension, speed, progress: 1, lineEnd: LINE_OUT.includes(action) ? fish : null },
      changes,
    );
    for (let played = 0; played < seconds / frame - 1e-6; played++) {
      time += frame;
      if (aboard) rock();
      else cue.position.z -= cue.speed * frame;
      rig.update(cue, frame, eye);
      watch?.();
    }
  }

  const inWorld = (bone, offset = new Vector3()) => bone.localToWorld(offset.clone());
  const joint = (index) => inWorld(rig.skeleton.bones[index]);
  const fist = ({ side, hand }) => inWorld(rig.skeleton.bones[hand], FIST.centre(side));
  return { rig, cue, deck, fish, play, inWorld, joint, fist };
}
