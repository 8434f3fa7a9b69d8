import { damp, lerp, smoothstep, TAU } from '@/maths/scalar';
import type { HeroineCue } from '../cue';
import { Attention } from './Attention';
import { Brace } from './Brace';
import { ClipBlender } from './ClipBlender';
import { Climber } from './Climber';
import { Effort } from './Effort';
import { Expression } from './Expression';
import { Fear } from './Fear';
import { Gait } from './Gait';
import { copyPose, createPose } from './pose';
import type { Surroundings } from './Surroundings';
import { Vault } from './Vault';

/** How quickly the rod's load follows the cue, a second. */
const TENSION_RATE = 9;
/** Metres that each foot lifts in a change of stance, once it has this far to go. */
const RESTEP = { left: 0.05, right: 0.035, from: 0.002, to: 0.2 };

// Each of these is laid over the clip: metres that a place moves, or radians that a part turns.
const BREATH = { aSecond: 0.24, whenStrained: 1.5, chest: 0.016, grip: 0.005, rod: 0.012, rodLag: 0.8 };
const SWAY = { beat: 0.53, hips: 0.007, chest: 0.008, chestLag: 0.7, glanceBeat: 0.31, glance: 0.05 };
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
/** Between these metres of water she crouches less, down to this share, or her rod would go under. */
const DEEP_WATER = { from: 0.15, to: 0.8, crouch: 0.3, stride: 0.75 };

/** Turns the cue into this frame's pose: the blended clip, with her walk, breath, effort and attention laid over it. */
export class Animator {
  readonly pose = createPose();
  readonly expression = new Expression();
  readonly vault = new Vault();
  readonly climber = new Climber();
  readonly effort = new Effort();
  readonly attention = new Attention();
  /** Radians through a stroke of the oar. */
  stroke = 0;
  /** Seconds, stopped while motion is reduced. */
  time = 0;
  tension = 0;
  private readonly blender = new ClipBlender();
  private readonly gait = new Gait();
  private readonly brace = new Brace();
  private readonly fear = new Fear();
  private breath = 0;

  update(cue: HeroineCue, around: Surroundings, seconds: number): void {
    const idleSeconds = cue.still ? 0 : seconds;
    this.time += idleSeconds;
    this.tension = damp(this.tension, cue.tension, TENSION_RATE, seconds);
    this.blender.update(cue, seconds);
    copyPose(this.pose, this.blender.pose);
    this.liftMovingFeet();
    this.climber.apply(this.pose, cue, around, seconds);
    this.keepDry(around);
    this.fear.apply(this.pose, cue, this.time, seconds);
    this.emote(cue, seconds);

    this.gait.apply(this.pose, cue, around.turning, seconds);
    this.vault.apply(this.pose, cue, around, seconds);
    this.breathe(idleSeconds);
    this.effort.apply(this.pose, cue, around, this, seconds);
    this.brace.apply(this.pose, cue, around, seconds);
    this.scull(cue, seconds);
    this.attention.apply(this.pose, cue, around, seconds);
    this.expression.glance(this.attention.gaze, seconds);
  }

  /** Radians through a turn of the crank. */
  get crank(): number {
    return this.effort.crank;
  }

  private emote({ still }: HeroineCue, seconds: number): void {
    const { strain, smile, lids, shock, leaning } = this.pose;
    const effort = strain + leaning * this.tension * this.effort.share;
    const unease = this.fear.share * (1 - effort);
    this.expression.update(
      { strain: effort, smile, lids, awe: shock, parted: shock + 0.5 * unease, unease },
      still,
      seconds,
    );
  }

  private keepDry({ waterLevel }: Surroundings): void {
    const { pose } = this;
    const deep = pose.lunging * smoothstep(DEEP_WATER.from, DEEP_WATER.to, waterLevel);
    const rise = -pose.hips.y * deep * (1 - DEEP_WATER.crouch);
    for (const part of [pose.hips, pose.grip, pose.freeHand]) part.y += rise;
    for (const foot of [pose.leftFoot, pose.rightFoot]) foot.z *= lerp(1, DEEP_WATER.stride, deep);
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
}
