import { type Object3D, Quaternion, Vector3 } from 'three';
import { ROD_BY_ID, STARTING_ROD } from '@/catalogue/rods';
import { approach, clamp, lerp, smoothstep } from '@/maths/scalar';
import type { Animator } from '@/render/actors/heroine/motion/Animator';
import { flatSkeleton, toOuter } from '@/render/actors/heroine/rig/bones';
import { AXIS } from '@/render/actors/heroine/rig/measures';
import { BLANK_JOINTS, blankLength, guideAlong, guideDrop, HANDLE, LURE, REEL, SPOOL } from './measures';

const LONGEST_STEP = 1 / 90;
const LONGEST_FRAME = 0.25;
/** The blank as a spring: radians a second, and the share of critical damping. */
const SPRING = { frequency: 16, damping: 0.32 };
/** Radians that the tip trails by, for each radian that the handle swings, and at most. */
const WHIP = { lag: 1.8, most: 2.4 };
/** The flex at which a rod counts as wholly soft. */
const SOFTEST = 60;
/** Radians that the tip sags under its own weight. */
const DROOP = { least: 0.06, whenSoft: 0.1 };
/** The power by which the bend gathers toward the tip, and what a full load multiplies it by. */
const ACTION = { stiff: 2.1, soft: 1.4, loaded: 0.62 };
/**
 * The power that turns tension into bend, so that even a light load shows, and how much a load drags the tip down for
 * each part that it pulls along the line. Bent straight toward the fish, the arch would be edge on to the camera.
 */
const LOAD = { power: 0.55, downward: 1.1 };
/** Metres over the angler's feet between which a line's end comes to be too high to drag the tip down. */
const ALOFT = { from: 0.8, to: 1.6 };
/** The lure at the tip is a pendulum: its metres of line, its drag a second, its top speed, and its longest step. */
const LEADER = { length: 0.34, drag: 2.5, fastest: 6, longestStep: 1 / 20 };
const GRAVITY = 9.8;
const SECONDS_TO_HAND_OVER = 0.14;

const [forward, swing, pull, wanted, axis, link, before] = Array.from({ length: 7 }, () => new Vector3());
const turn = new Quaternion();

/** The rod's bones, in the frame of whoever holds it: a blank that bends and whips, a spool that turns, and a lure. */
export class RodRig {
  readonly skeleton;
  readonly tip: Vector3;
  readonly lure: Vector3;
  model = ROD_BY_ID[STARTING_ROD];
  /** From 0, with the lure hanging at the tip, to 1, with it at the line's end. */
  paidOut = 0;
  /** The tip's whole turn from the handle, as an axis times an angle. */
  private readonly bend = new Vector3();
  private readonly bendSpeed = new Vector3();
  private readonly pointing = new Vector3();
  private readonly hanging = new Vector3();
  private readonly hangingSpeed = new Vector3();
  private readonly lineEnd = new Vector3();

  constructor(frame: Object3D) {
    this.skeleton = flatSkeleton(
      Array.from({ length: LURE + 1 }, () => new Vector3()),
      frame,
    );
    this.tip = this.skeleton.bones[BLANK_JOINTS - 1].position;
    this.lure = this.skeleton.bones[LURE].position;
  }

  update(
    handle: Object3D,
    lineEnd: Vector3 | null,
    { tension, pose, crank, effort }: Animator,
    seconds: number,
  ): void {
    const first = this.pointing.lengthSq() === 0;
    if (lineEnd) this.lineEnd.copy(lineEnd);
    this.paidOut = approach(this.paidOut, lineEnd ? 1 : 0, first ? 1 : seconds / SECONDS_TO_HAND_OVER);
    this.flex(handle, Math.min(tension * effort.onRod, 1), pose.arc, Math.min(seconds, LONGEST_FRAME), first);
    this.layBlank(handle);
    if (first) this.hanging.copy(this.tip).y -= LEADER.length;
    this.hangLure(Math.min(seconds, LEADER.longestStep));
    const spool = this.skeleton.bones[SPOOL];
    toOuter(handle, spool.position.copy(REEL.centre));
    spool.quaternion.multiplyQuaternions(handle.quaternion, turn.setFromAxisAngle(AXIS.x, crank));
  }

  showLure(isShown: boolean): void {
    this.skeleton.bones[LURE].scale.setScalar(isShown ? 1 : 1e-3);
  }

  /** The middle of a guide's eye. */
  guide(out: Vector3, guide: number): Vector3 {
    const along = guideAlong(this.model, guide);
    const place = along * (BLANK_JOINTS - 1);
    const joint = Math.min(Math.floor(place), BLANK_JOINTS - 2);
    const { bones } = this.skeleton;
    out.lerpVectors(bones[joint].position, bones[joint + 1].position, place - joint);
    return out.add(
      link.set(0, -guideDrop(this.model, along), 0).applyQuaternion(bones[joint + 1].quaternion),
    );
  }

  private get softness(): number {
    return clamp(this.model.levels[0].flex / SOFTEST);
  }

  private flex(handle: Object3D, load: number, arc: number, seconds: number, first: boolean): void {
    const { bend, bendSpeed } = this;
    forward.copy(AXIS.z).applyQuaternion(handle.quaternion);
    pull
      .subVectors(this.lineEnd, handle.position)
      .addScaledVector(forward, -0.7 * blankLength(this.model))
      .normalize();
    const downward = LOAD.downward * smoothstep(ALOFT.to, ALOFT.from, this.lineEnd.y);
    pull.multiplyScalar(this.paidOut).addScaledVector(AXIS.y, this.paidOut - 1 - downward);
    const share = Math.max(load, 0) ** LOAD.power * lerp(0.8, 1, this.softness);
    // The bend fades out for a pull from straight behind, which has no side to bend to.
    wanted.crossVectors(forward, pull);
    wanted.setLength(forward.angleTo(pull) * share * smoothstep(0, 0.3, wanted.length()));
    wanted.addScaledVector(
      axis.crossVectors(AXIS.y, forward),
      DROOP.least + DROOP.whenSoft * this.softness + arc,
    );

    if (first) bend.copy(wanted);
    else bend.addScaledVector(swing.crossVectors(this.pointing, forward), -WHIP.lag);
    this.pointing.copy(forward);
    const steps = Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) {
      bendSpeed.addScaledVector(axis.subVectors(wanted, bend), (SPRING.frequency ** 2 * seconds) / steps);
      bendSpeed.multiplyScalar(1 - (2 * SPRING.damping * SPRING.frequency * seconds) / steps);
      bend.addScaledVector(bendSpeed, seconds / steps);
    }
    bend.clampLength(0, WHIP.most);
  }

  /** A stiff rod bends at the tip, and a soft one down to the grip. Load moves the bend down either. */
  private layBlank(handle: Object3D): void {
    const { bones } = this.skeleton;
    const angle = this.bend.length();
    const length = blankLength(this.model) / (BLANK_JOINTS - 1);
    const action =
      lerp(ACTION.stiff, ACTION.soft, this.softness) * lerp(1, ACTION.loaded, smoothstep(0.5, 2, angle));
    axis.copy(this.bend).normalize();
    toOuter(handle, bones[0].position.set(0, 0, HANDLE.end));
    bones[0].quaternion.copy(handle.quaternion);
    for (let joint = 1; joint < BLANK_JOINTS; joint++) {
      turn.setFromAxisAngle(axis, angle * Math.min((joint + 0.5) / (BLANK_JOINTS - 1), 1) ** action);
      bones[joint].quaternion.multiplyQuaternions(turn, handle.quaternion);
      link.set(0, 0, length).applyQuaternion(bones[joint].quaternion);
      bones[joint].position.addVectors(bones[joint - 1].position, link);
    }
  }

  private hangLure(seconds: number): void {
    const { hanging, hangingSpeed, tip } = this;
    before.copy(hanging);
    hangingSpeed.multiplyScalar(1 - LEADER.drag * seconds).y -= GRAVITY * seconds;
    hanging.addScaledVector(hangingSpeed, seconds).sub(tip).clampLength(0, LEADER.length).add(tip);
    if (seconds > 0)
      hangingSpeed.subVectors(hanging, before).divideScalar(seconds).clampLength(0, LEADER.fastest);
    this.lure.lerpVectors(hanging, this.lineEnd, smoothstep(0, 1, this.paidOut));
    this.skeleton.bones[LURE].quaternion.setFromUnitVectors(
      AXIS.y,
      link.subVectors(tip, this.lure).normalize(),
    );
  }
}
