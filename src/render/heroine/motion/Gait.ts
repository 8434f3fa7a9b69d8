import type { Vector3 } from 'three';
import { clamp, damp, smoothstep, TAU } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import type { Pose } from './pose';

/** The share of a stride that a foot spends on the bed. */
const PLANTED = 0.56;
/** Metres covered by a step of each foot: at a creep, added for each metre a second, and at most. */
const STRIDE = { shortest: 0.55, perSpeed: 0.45, longest: 1.35 };
const STEP_HEIGHT = 0.13;

/** Her walk. A planted foot goes back exactly as fast as she goes forward, so it does not slide. */
export class Gait {
  private phase = 0;
  private wantedSpeed = 0;
  private speed = 0;
  /** From 0 to 1: how much she is lifting her feet, whether to travel or to turn on the spot. */
  private stepping = 0;

  apply(pose: Pose, cue: HeroineCue, turning: number, seconds: number): void {
    const wading = cue.action === 'wading';
    this.wantedSpeed = damp(this.wantedSpeed, wading ? cue.speed : 0, 14, seconds);
    this.speed = damp(this.speed, this.wantedSpeed, 14, seconds);
    const pace = Math.abs(this.speed);
    const shuffle = cue.deck ? 0 : 0.4 * smoothstep(0.2, 1.2, Math.abs(turning));
    const effort = Math.max(smoothstep(0, 0.6, pace), shuffle);
    this.stepping = damp(this.stepping, effort, 10, seconds);
    const strides = Math.max(pace / Math.min(STRIDE.shortest + STRIDE.perSpeed * pace, STRIDE.longest), 0.7);
    this.phase = (this.phase + strides * seconds) % 1;

    const reach = (this.speed / strides) * PLANTED;
    this.step(pose.leftFoot, this.phase, reach);
    this.step(pose.rightFoot, (this.phase + 0.5) % 1, reach);
    const swing = Math.cos(this.phase * TAU) * clamp(reach / 0.6, -1, 1);
    const onLeftLeg = Math.sin(this.phase * TAU) * this.stepping;
    pose.hips.x += 0.022 * onLeftLeg;
    pose.hips.y -= 0.11 * reach * reach + 0.02 * swing * swing;
    pose.pelvis.y -= 0.18 * swing;
    pose.pelvis.z += 0.05 * onLeftLeg;
    pose.chest.x += 0.045 * pace;
    pose.chest.y += 0.13 * swing;
    pose.chest.z -= 0.02 * onLeftLeg;
    pose.grip.z += 0.05 * swing + 0.02 * pace;
    pose.rod.x += 0.03 * swing;
  }

  private step(foot: Vector3, phase: number, reach: number): void {
    const swung = Math.max(phase - PLANTED, 0) / (1 - PLANTED);
    foot.z += reach * (0.5 - phase / PLANTED + smoothstep(0, 1, swung) / PLANTED);
    foot.y += STEP_HEIGHT * this.stepping * Math.sin(swung * Math.PI) ** 2;
  }
}
