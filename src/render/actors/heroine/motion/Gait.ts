import type { Vector3 } from 'three';
import { clamp, damp, smoothstep, TAU } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import type { Pose } from './pose';

/** The share of a stride that a foot spends on the bed. */
const PLANTED = 0.56;
/** Metres covered by a step of each foot: at a creep, added for each metre a second, and at most. */
const STRIDE = { shortest: 0.55, perSpeed: 0.45, longest: 1.35 };
const STEP_HEIGHT = 0.13;
const FEWEST_STRIDES_A_SECOND = 0.7;
/** How quickly her speed, and the lift of her feet, follow the cue, a second. */
const RATE = { speed: 14, stepping: 10 };
/** She shuffles round when she turns at between these radians a second. */
const SHUFFLE = { from: 0.2, to: 1.2, effort: 0.4 };
/** The speed at which she steps high, and the reach at which she swings fully. */
const FULL = { speed: 0.6, reach: 0.6 };

// Metres that a place moves, or radians that a part turns.
const ONTO_A_LEG = { hips: 0.022, pelvis: 0.05, chest: 0.02 };
const SWING = { dip: 0.02, pelvis: 0.18, chest: 0.13, grip: 0.05, rod: 0.03 };
const PRESSING_ON = { crouch: 0.11, chest: 0.045, grip: 0.02 };

/** Her walk. A planted foot goes back exactly as fast as she goes forward, so it does not slide. */
export class Gait {
  private phase = 0;
  private wantedSpeed = 0;
  private speed = 0;
  /** From 0 to 1: how much she is lifting her feet, whether to travel or to turn on the spot. */
  private stepping = 0;

  apply(pose: Pose, cue: HeroineCue, turning: number, seconds: number): void {
    const wading = cue.action === 'wading';
    this.wantedSpeed = damp(this.wantedSpeed, wading ? cue.speed : 0, RATE.speed, seconds);
    this.speed = damp(this.speed, this.wantedSpeed, RATE.speed, seconds);
    const pace = Math.abs(this.speed);
    const shuffle = cue.deck ? 0 : SHUFFLE.effort * smoothstep(SHUFFLE.from, SHUFFLE.to, Math.abs(turning));
    const effort = Math.max(smoothstep(0, FULL.speed, pace), shuffle);
    this.stepping = damp(this.stepping, effort, RATE.stepping, seconds);
    const stride = Math.min(STRIDE.shortest + STRIDE.perSpeed * pace, STRIDE.longest);
    const strides = Math.max(pace / stride, FEWEST_STRIDES_A_SECOND);
    this.phase = (this.phase + strides * seconds) % 1;

    const reach = (this.speed / strides) * PLANTED;
    this.step(pose.leftFoot, this.phase, reach);
    this.step(pose.rightFoot, (this.phase + 0.5) % 1, reach);
    const swing = Math.cos(this.phase * TAU) * clamp(reach / FULL.reach, -1, 1);
    const onLeftLeg = Math.sin(this.phase * TAU) * this.stepping;
    pose.hips.x += ONTO_A_LEG.hips * onLeftLeg;
    pose.hips.y -= PRESSING_ON.crouch * reach * reach + SWING.dip * swing * swing;
    pose.pelvis.y -= SWING.pelvis * swing;
    pose.pelvis.z += ONTO_A_LEG.pelvis * onLeftLeg;
    pose.chest.x += PRESSING_ON.chest * pace;
    pose.chest.y += SWING.chest * swing;
    pose.chest.z -= ONTO_A_LEG.chest * onLeftLeg;
    pose.grip.z += SWING.grip * swing + PRESSING_ON.grip * pace;
    pose.rod.x += SWING.rod * swing;
  }

  private step(foot: Vector3, phase: number, reach: number): void {
    const swung = Math.max(phase - PLANTED, 0) / (1 - PLANTED);
    foot.z += reach * (0.5 - phase / PLANTED + smoothstep(0, 1, swung) / PLANTED);
    foot.y += STEP_HEIGHT * this.stepping * Math.sin(swung * Math.PI) ** 2;
  }
}
