import { damp } from '@/maths/scalar';
import type { Action, HeroineCue } from '../cue';
import { CLIPS } from './clips';
import { createPose, mixPoses, samplePoses } from './pose';

/** How fast the pace of one clip gives way to the next one's, a second. */
const CHANGE_OF_PACE = 18;
/** The first lag is this much quicker than the others. It only softens the start of a move. */
const ONSET = 1.6;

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
    const first = this.action === undefined;
    this.elapsed = cue.action === this.action ? this.elapsed + seconds : 0;
    this.action = cue.action;
    const { clock, rate, keys } = CLIPS[cue.action];
    const now = clock === 'seconds' ? this.elapsed : cue.progress;

    samplePoses(this.target, keys, now);
    this.rate = damp(this.rate, rate, CHANGE_OF_PACE, seconds);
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
