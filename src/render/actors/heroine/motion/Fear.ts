import { Vector3 } from 'three';
import { damp, smoothstep } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import type { Pose } from './pose';

const RATE = 3;
// Metres that a place moves, or radians that a part turns.
const HUNCH = { hips: 0.025, chest: 0.14, head: 0.06 };
/** It comes in bouts, over a tremor that never quite stops. Beats are in radians a second. */
const SHIVER = {
  beat: 47,
  slowBeat: 29,
  boutBeat: 1.7,
  least: 0.25,
  chest: 0.035,
  head: 0.022,
  grip: 0.006,
  rod: 0.012,
};
/** Between bouts she looks over one shoulder and then the other. */
const GLANCE = { beat: 0.85, yaw: 0.6 };
/** With nothing else to do, her left hand clutches her collar. */
const CLUTCH = { at: new Vector3(-0.03, 1.32, 0.2), thumb: new Vector3(0.2, 0.9, -0.2) };

/** What failing sanity does to her. With reduced motion she is hunched and does not shake. */
export class Fear {
  /** From 0 to 1. */
  share = 0;

  apply(pose: Pose, cue: HeroineCue, time: number, seconds: number): void {
    this.share = damp(this.share, cue.climb ? 0 : cue.fear, RATE, seconds);
    const { share } = this;
    const bout = smoothstep(-0.1, 0.7, Math.sin(time * SHIVER.boutBeat));
    const shaking = cue.still ? 0 : share * (SHIVER.least + (1 - SHIVER.least) * bout);
    const [quick, slow] = [
      shaking * Math.sin(time * SHIVER.beat),
      shaking * Math.sin(time * SHIVER.slowBeat),
    ];
    const unladen = share * (1 - pose.leaning) * (1 - pose.lunging) * (1 - pose.vaulting);
    pose.hips.y -= HUNCH.hips * unladen;
    pose.chest.x += HUNCH.chest * unladen;
    pose.head.x += HUNCH.head * unladen;
    pose.chest.y += SHIVER.chest * quick;
    pose.chest.z += 0.5 * SHIVER.chest * slow;
    pose.head.z += SHIVER.head * quick;
    pose.grip.y += SHIVER.grip * slow;
    pose.rod.x += SHIVER.rod * slow;
    pose.head.y += GLANCE.yaw * Math.sin(time * GLANCE.beat) ** 5 * unladen * (1 - pose.aiming);

    const clutching = pose.onHilt * smoothstep(0.1, 0.5, share);
    pose.onHilt -= clutching;
    pose.freeHand.lerp(CLUTCH.at, clutching);
    pose.freeThumb.lerp(CLUTCH.thumb, clutching);
  }
}
