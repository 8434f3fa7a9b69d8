import { Vector2, Vector3 } from 'three';
import { clamp, damp, smoothstep, TAU } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import { AXIS, HEAD_CENTRE } from '../rig/measures';
import { ClipBlender } from './ClipBlender';
import { Climber } from './Climber';
import { Expression } from './Expression';
import { Gait } from './Gait';
import { copyPose, createPose } from './pose';
import type { Surroundings } from './Surroundings';
import { Vault } from './Vault';

/** Radians: the farthest that she turns her head, and her shoulders and rod. */
const TURN_LIMIT = { head: 1.1, nod: 0.55, aim: 0.9 };
/** What lies behind her, or nearer than this many metres, does not turn her. */
const HEED = { behindFrom: 1.9, behind: 2.9, tooNear: 0.1, near: 0.7 };
/** How quickly each follows, a second. */
const RATE = { tension: 9, load: 9, aim: 5, head: 6 };
/** Metres that each foot lifts in a change of stance, once it has this far to go. */
const RESTEP = { left: 0.05, right: 0.035, from: 0.002, to: 0.2 };

// Each of these is laid over the clip: metres that a place moves, or radians that a part turns.
const BREATH = { aSecond: 0.24, whenStrained: 1.5, chest: 0.016, grip: 0.005, rod: 0.012, rodLag: 0.8 };
const SWAY = { beat: 0.53, hips: 0.007, chest: 0.008, chestLag: 0.7, glanceBeat: 0.31, glance: 0.05 };
const LEAN = { hipsBack: 0.06, hipsDown: 0.03, pelvis: 0.12, chest: 0.27, grip: 0.11, rod: 0.12 };
const TUG = { beat: 5.3, flutterBeat: 12.7, chest: 0.018, grip: 0.012, rod: 0.03 };
const CRANK = { turnsASecond: 2.1, slowing: 0.4, chest: 0.025, rod: 0.012 };
const STROKE = {
  aSecond: 0.35,
  perSpeed: 0.08,
  fastest: 5,
  lead: 0.4,
  hips: 0.035,
  roll: 0.07,
  yaw: 0.1,
  grip: 0.04,
};
/** The share of a turn toward what she watches that each part takes. */
const AIM = { pelvis: 0.35, chest: 0.7, rod: 0.75, head: 0.8, nod: 0.6 };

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

/** Turns the cue into this frame's pose: the blended clip, with her walk, breath, effort and attention laid over it. */
export class Animator {
  readonly pose = createPose();
  readonly expression = new Expression();
  readonly vault = new Vault();
  readonly climber = new Climber();
  /** Radians through a turn of the crank, and through a stroke of the oar. */
  crank = 0;
  stroke = 0;
  /** Seconds, stopped while motion is reduced. */
  time = 0;
  tension = 0;
  private readonly blender = new ClipBlender();
  private readonly gait = new Gait();
  /** Yaw to her left, and pitch up. */
  private readonly sight = new Vector2();
  private readonly wantedSight = new Vector2();
  /** The tension that her weight has answered so far. */
  private load = 0;
  private aim = 0;
  private breath = 0;

  update(cue: HeroineCue, around: Surroundings, seconds: number): void {
    const idleSeconds = cue.still ? 0 : seconds;
    this.time += idleSeconds;
    this.tension = damp(this.tension, cue.tension, RATE.tension, seconds);
    this.blender.update(cue, seconds);
    copyPose(this.pose, this.blender.pose);
    this.liftMovingFeet();
    this.climber.apply(this.pose, cue, around, seconds);
    this.expression.update(
      { strain: this.pose.strain + 0.8 * this.tension * this.pose.leaning },
      cue.still,
      seconds,
    );

    this.gait.apply(this.pose, cue, around.turning, seconds);
    this.vault.apply(this.pose, cue, around, seconds);
    this.breathe(idleSeconds);
    this.lean(seconds);
    this.wind(seconds);
    this.scull(cue, seconds);
    this.attend(cue, around, seconds);
  }

  /** A change of stance is a step, not a slide. */
  private liftMovingFeet(): void {
    const { pose, leading } = this.blender;
    this.pose.leftFoot.y +=
      RESTEP.left * smoothstep(RESTEP.from, RESTEP.to, pose.leftFoot.distanceTo(leading.leftFoot));
    this.pose.rightFoot.y +=
      RESTEP.right * smoothstep(RESTEP.from, RESTEP.to, pose.rightFoot.distanceTo(leading.rightFoot));
  }

  private breathe(seconds: number): void {
    const { pose, time } = this;
    this.breath += seconds * TAU * BREATH.aSecond * (1 + BREATH.whenStrained * this.expression.mood.strain);
    const filled = Math.sin(this.breath);
    pose.chest.x -= BREATH.chest * filled;
    pose.grip.y += BREATH.grip * filled;
    pose.rod.x += BREATH.rod * Math.sin(this.breath - BREATH.rodLag);
    pose.hips.x += SWAY.hips * Math.sin(time * SWAY.beat);
    pose.chest.z += SWAY.chest * Math.sin(time * SWAY.beat - SWAY.chestLag);
    pose.head.y += SWAY.glance * Math.sin(time * SWAY.glanceBeat) * (1 - pose.aiming);
  }

  private lean(seconds: number): void {
    const { pose, time } = this;
    this.load = damp(this.load, this.tension * pose.leaning, RATE.load, seconds);
    const { load } = this;
    const tug = load * (Math.sin(time * TUG.beat) + 0.5 * Math.sin(time * TUG.flutterBeat));
    pose.hips.z -= LEAN.hipsBack * load;
    pose.pelvis.x -= LEAN.pelvis * load;
    pose.hips.y -= LEAN.hipsDown * load;
    pose.chest.x += TUG.chest * tug - LEAN.chest * load;
    pose.grip.z += TUG.grip * tug - LEAN.grip * load;
    pose.rod.x += LEAN.rod * load - TUG.rod * tug;
  }

  private wind(seconds: number): void {
    const { pose } = this;
    this.crank += seconds * TAU * CRANK.turnsASecond * pose.winding * (1 - CRANK.slowing * this.tension);
    pose.chest.y += CRANK.chest * Math.sin(this.crank) * pose.winding;
    pose.rod.x += CRANK.rod * Math.cos(this.crank) * pose.winding;
  }

  private scull(cue: HeroineCue, seconds: number): void {
    const { pose } = this;
    const strokes = STROKE.aSecond + STROKE.perSpeed * Math.min(Math.abs(cue.speed), STROKE.fastest);
    this.stroke += seconds * TAU * strokes * pose.onOar;
    const push = Math.sin(this.stroke + STROKE.lead) * pose.onOar;
    pose.hips.x += STROKE.hips * push;
    pose.chest.z -= STROKE.roll * push;
    pose.chest.y += STROKE.yaw * push;
    pose.grip.x += STROKE.grip * push;
  }

  private attend(cue: HeroineCue, around: Surroundings, seconds: number): void {
    const { pose, sight, wantedSight } = this;
    const watched = cue.lookAt ?? cue.lineEnd;
    if (watched) toward.copy(watched).applyMatrix4(around.fromWorld);
    this.aim = damp(this.aim, watched ? bearingOf(toward, TURN_LIMIT.aim) : 0, RATE.aim, seconds);
    const aim = this.aim * pose.aiming;
    pose.pelvis.y += AIM.pelvis * aim;
    pose.chest.y += AIM.chest * aim;
    pose.grip.applyAxisAngle(AXIS.y, AIM.chest * aim);
    pose.rod.y += AIM.rod * aim;

    wantedSight.set(0, 0);
    if (watched) {
      toward.sub(HEAD_CENTRE);
      const pitch = Math.atan2(toward.y, Math.hypot(toward.x, toward.z));
      wantedSight.set(bearingOf(toward, TURN_LIMIT.head), clamp(pitch, -TURN_LIMIT.nod, TURN_LIMIT.nod));
    }
    sight.lerp(wantedSight, damp(0, 1, RATE.head, seconds));
    pose.head.y = clamp(
      pose.head.y + AIM.head * sight.x * pose.watching,
      pose.chest.y - TURN_LIMIT.head,
      pose.chest.y + TURN_LIMIT.head,
    );
    pose.head.x -= AIM.nod * sight.y * pose.watching;
    // Her eyes get there first, and make up what her head leaves.
    wantedSight
      .set(wantedSight.x - pose.head.y, wantedSight.y + pose.head.x)
      .multiplyScalar(2 * pose.watching)
      .clampScalar(-1, 1);
    this.expression.glance(wantedSight, seconds);
  }
}
