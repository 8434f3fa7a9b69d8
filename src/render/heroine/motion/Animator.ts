import { Vector2, Vector3 } from 'three';
import { clamp, damp, smoothstep, TAU } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import { AXIS, HEAD_CENTRE } from '../rig/measures';
import { Blender } from './Blender';
import { Climber } from './Climber';
import { Expression } from './Expression';
import { Gait } from './Gait';
import { copyPose, createPose } from './pose';
import type { Surroundings } from './Surroundings';
import { Vault } from './Vault';

/** Radians: the farthest that she turns her head, and her shoulders and rod. */
const TURN_LIMIT = { head: 1.1, nod: 0.55, aim: 0.9 };
const BREATHS_A_SECOND = 0.24;
const CRANK_TURNS_A_SECOND = 2.1;
const toward = new Vector3();

/** The bearing to a point, which fades to straight ahead as it passes behind her, so that she never whips round. */
function bearingOf({ x, z }: Vector3, limit: number): number {
  const bearing = Math.atan2(x, z);
  return (
    clamp(bearing, -limit, limit) *
    smoothstep(2.9, 1.9, Math.abs(bearing)) *
    smoothstep(0.1, 0.7, Math.hypot(x, z))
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
  private readonly blender = new Blender();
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
    this.tension = damp(this.tension, cue.tension, 9, seconds);
    this.blender.update(cue, seconds);
    copyPose(this.pose, this.blender.pose);
    this.liftMovingFeet();
    this.climber.apply(this.pose, cue, around, seconds);
    this.expression.update(this.pose.strain + 0.8 * this.tension * this.pose.leaning, cue.still, seconds);

    this.gait.apply(this.pose, cue, around.turning, seconds);
    this.vault.apply(this.pose, cue, around, seconds);
    this.breathe(idleSeconds);
    this.work(cue, seconds);
    this.attend(cue, around, seconds);
  }

  /** A change of stance is a step, not a slide. */
  private liftMovingFeet(): void {
    const { pose, leading } = this.blender;
    this.pose.leftFoot.y += 0.05 * smoothstep(0.002, 0.2, pose.leftFoot.distanceTo(leading.leftFoot));
    this.pose.rightFoot.y += 0.035 * smoothstep(0.002, 0.2, pose.rightFoot.distanceTo(leading.rightFoot));
  }

  private breathe(seconds: number): void {
    const { pose, time } = this;
    this.breath += seconds * TAU * BREATHS_A_SECOND * (1 + 1.5 * this.expression.strain);
    const filled = Math.sin(this.breath);
    pose.chest.x -= 0.016 * filled;
    pose.grip.y += 0.005 * filled;
    pose.rod.x += 0.012 * Math.sin(this.breath - 0.8);
    pose.hips.x += 0.007 * Math.sin(time * 0.53);
    pose.chest.z += 0.008 * Math.sin(time * 0.53 - 0.7);
    pose.head.y += 0.05 * Math.sin(time * 0.31) * (1 - pose.aiming);
  }

  private work(cue: HeroineCue, seconds: number): void {
    const { pose, time } = this;
    this.load = damp(this.load, this.tension * pose.leaning, 9, seconds);
    const { load } = this;
    const tug = load * (Math.sin(time * 5.3) + 0.5 * Math.sin(time * 12.7));
    pose.hips.z -= 0.06 * load;
    pose.pelvis.x -= 0.12 * load;
    pose.hips.y -= 0.03 * load;
    pose.chest.x += 0.018 * tug - 0.27 * load;
    pose.grip.z += 0.012 * tug - 0.11 * load;
    pose.rod.x += 0.12 * load - 0.03 * tug;

    this.crank += seconds * TAU * CRANK_TURNS_A_SECOND * pose.winding * (1 - 0.4 * this.tension);
    pose.chest.y += 0.025 * Math.sin(this.crank) * pose.winding;
    pose.rod.x += 0.012 * Math.cos(this.crank) * pose.winding;

    this.stroke += seconds * TAU * (0.35 + 0.08 * Math.min(Math.abs(cue.speed), 5)) * pose.onOar;
    const push = Math.sin(this.stroke + 0.4) * pose.onOar;
    pose.hips.x += 0.035 * push;
    pose.chest.z -= 0.07 * push;
    pose.chest.y += 0.1 * push;
    pose.grip.x += 0.04 * push;
  }

  private attend(cue: HeroineCue, around: Surroundings, seconds: number): void {
    const { pose, sight, wantedSight } = this;
    const watched = cue.lookAt ?? cue.lineEnd;
    if (watched) toward.copy(watched).applyMatrix4(around.fromWorld);
    this.aim = damp(this.aim, watched ? bearingOf(toward, TURN_LIMIT.aim) : 0, 5, seconds);
    const aim = this.aim * pose.aiming;
    pose.pelvis.y += 0.35 * aim;
    pose.chest.y += 0.7 * aim;
    pose.grip.applyAxisAngle(AXIS.y, 0.7 * aim);
    pose.rod.y += 0.75 * aim;

    wantedSight.set(0, 0);
    if (watched) {
      toward.sub(HEAD_CENTRE);
      const pitch = Math.atan2(toward.y, Math.hypot(toward.x, toward.z));
      wantedSight.set(bearingOf(toward, TURN_LIMIT.head), clamp(pitch, -TURN_LIMIT.nod, TURN_LIMIT.nod));
    }
    sight.lerp(wantedSight, damp(0, 1, 6, seconds));
    pose.head.y = clamp(
      pose.head.y + 0.8 * sight.x * pose.watching,
      pose.chest.y - TURN_LIMIT.head,
      pose.chest.y + TURN_LIMIT.head,
    );
    pose.head.x -= 0.6 * sight.y * pose.watching;
    // Her eyes get there first, and make up what her head leaves.
    wantedSight
      .set(wantedSight.x - pose.head.y, wantedSight.y + pose.head.x)
      .multiplyScalar(2 * pose.watching)
      .clampScalar(-1, 1);
    this.expression.gaze.lerp(wantedSight, damp(0, 1, 20, seconds));
  }
}
