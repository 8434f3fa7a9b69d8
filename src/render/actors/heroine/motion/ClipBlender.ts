import { clamp, damp, smoothstep } from '@/maths/scalar';
import type { Action, HeroineCue } from '../cue';
import { CLIPS } from './clips';
import { createPose, mixPoses, samplePoses } from './pose';

/** How fast the pace of one clip gives way to the next one's, a second. */
const CHANGE_OF_PACE = 18;
/** The first lag is this much quicker than the others. It only softens the start of a move. */
const ONSET = 1.6;
/** Lags in a row run ahead by part of a step, so the steps are alike at every frame rate. */
const STEP = { seconds: 1 / 240, most: 12 };
/** The heft from which a fish gets the whole of a timed clip. */
const WHOLE_FROM = 0.65;

/**
 * Follows the clip of the cue's action through three lags in a row. Whatever the cue does, the pose then has no jump in place
 * or in speed, never overshoots, and is stable over a frame of any length.
 */
export class ClipBlender {
  readonly pose = createPose();
  /** Runs ahead of `pose`, by an amount in proportion to its speed. */
  readonly leading = createPose();
  private readonly target = createPose();
  private readonly easedTarget = createPose();
  private action?: Action;
  private elapsed = 0;
  private rate = 0;

  update(cue: HeroineCue, seconds: number): void {
    const steps = clamp(Math.round(seconds / STEP.seconds), 1, STEP.most);
    for (let step = 0; step < steps; step++) this.step(cue, seconds / steps);
  }

  private step(cue: HeroineCue, seconds: number): void {
    const first = this.action === undefined;
    this.elapsed += seconds;
    if (!this.action || (cue.action !== this.action && this.elapsed >= (CLIPS[this.action].commits ?? 0))) {
      this.action = cue.action;
      this.elapsed = 0;
    }
    const { clock, rate, keys, least } = CLIPS[this.action];
    const now = clock === 'seconds' ? this.elapsed : cue[clock];

    samplePoses(this.target, keys, now);
    if (least) mixPoses(this.target, least, this.target, smoothstep(0, WHOLE_FROM, cue.heft));
    this.rate = damp(this.rate, rate * this.target.haste, CHANGE_OF_PACE, seconds);
    const share = first ? 1 : damp(0, 1, this.rate, seconds);
    mixPoses(
      this.easedTarget,
      this.easedTarget,
      this.target,
      first ? 1 : damp(0, 1, ONSET * this.rate, seconds),
    );
    mixPoses(this.leading, this.leading, this.easedTarget, share);
    mixPoses(this.pose, this.pose, this.leading, share);
  }
}
