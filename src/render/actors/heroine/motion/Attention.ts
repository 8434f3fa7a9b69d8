import { Vector2, Vector3 } from 'three';
import { clamp, damp, smoothstep } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import { AXIS, HEAD_CENTRE } from '../rig/measures';
import type { Pose } from './pose';
import type { Surroundings } from './Surroundings';

/** Radians: the farthest that she turns her head, and her shoulders and rod. */
const TURN_LIMIT = { head: 1.1, nod: 0.55, aim: 0.9 };
/** What lies behind her, or nearer than this many metres, does not turn her. */
const HEED = { behindFrom: 1.9, behind: 2.9, tooNear: 0.1, near: 0.7 };
/** How quickly each follows, a second. */
const RATE = { aim: 5, head: 6, opening: 5 };
/** The share of a turn toward what she watches that each part takes. */
const AIM = { pelvis: 0.35, chest: 0.7, rod: 0.75, head: 0.8, nod: 0.6 };
/** The bearings of a camera between which it comes to be side on, and ceases to be. */
const SIDE_ON = { from: 0.4, whole: 1, until: 2.1, to: 2.55 };
/** Radians that each part turns toward such a camera. Her guard already opens her to the right. */
const OPENING = {
  left: { chest: 0.4, head: 0.66 },
  right: { chest: 0.08, head: 0.62 },
  pelvisShare: 0.5,
  chinUp: 0.14,
};

const toward = new Vector3();

/** The bearing to a point, which fades to straight ahead as it passes behind her, so that she never whips round. */
function bearingOf({ x, z }: Vector3, limit: number): number {
  const bearing = Math.atan2(x, z);
  return (
    clamp(bearing, -limit, limit) *
    smoothstep(HEED.behind, HEED.behindFrom, Math.abs(bearing)) *
    smoothstep(HEED.tooNear, HEED.near, Math.hypot(x, z))
  );
}

/** Turns her toward what she watches, and, as an actor would, a little toward a camera that has her in profile. */
export class Attention {
  /** Radians that her eyes make up of what her head leaves: to her left, and up. */
  readonly gaze = new Vector2();
  /** Yaw to her left, and pitch up. */
  private readonly sight = new Vector2();
  private aim = 0;
  /** 1 with the camera square to her left, and -1 to her right. */
  private opening = 0;

  /** From 0 to 1. */
  get sideOn(): number {
    return Math.abs(this.opening);
  }

  apply(pose: Pose, cue: HeroineCue, around: Surroundings, seconds: number): void {
    const { sight, gaze } = this;
    const watched = cue.lookAt ?? cue.lineEnd;
    if (watched) toward.copy(watched).applyMatrix4(around.fromWorld);
    this.aim = damp(this.aim, watched ? bearingOf(toward, TURN_LIMIT.aim) : 0, RATE.aim, seconds);
    const aim = this.aim * pose.aiming;
    pose.pelvis.y += AIM.pelvis * aim;
    pose.chest.y += AIM.chest * aim;
    pose.grip.applyAxisAngle(AXIS.y, AIM.chest * aim);
    pose.rod.y += AIM.rod * aim;

    gaze.set(0, 0);
    if (watched) {
      toward.sub(HEAD_CENTRE);
      const pitch = Math.atan2(toward.y, Math.hypot(toward.x, toward.z));
      gaze.set(bearingOf(toward, TURN_LIMIT.head), clamp(pitch, -TURN_LIMIT.nod, TURN_LIMIT.nod));
    }
    sight.lerp(gaze, damp(0, 1, RATE.head, seconds));
    this.openToCamera(pose, cue.lineEnd && !cue.climb ? around.eyeBearing : Math.PI, seconds);
    pose.head.y = clamp(
      pose.head.y + AIM.head * sight.x * pose.watching,
      pose.chest.y - TURN_LIMIT.head,
      pose.chest.y + TURN_LIMIT.head,
    );
    pose.head.x -= AIM.nod * sight.y * pose.watching;
    gaze.set(gaze.x - pose.head.y, gaze.y + pose.head.x).multiplyScalar(pose.watching);
  }

  private openToCamera(pose: Pose, eyeBearing: number, seconds: number): void {
    const off = Math.abs(eyeBearing);
    const sideOn = smoothstep(SIDE_ON.from, SIDE_ON.whole, off) * smoothstep(SIDE_ON.to, SIDE_ON.until, off);
    this.opening = damp(this.opening, Math.sign(eyeBearing) * sideOn, RATE.opening, seconds);
    const { chest, head } = this.opening > 0 ? OPENING.left : OPENING.right;
    const share = this.opening * pose.aiming;
    pose.pelvis.y += OPENING.pelvisShare * chest * share;
    pose.chest.y += chest * share;
    pose.grip.applyAxisAngle(AXIS.y, chest * share);
    pose.head.y += head * this.opening * pose.watching;
    pose.head.x -= OPENING.chinUp * this.sideOn * pose.watching;
  }
}
