import { Matrix4, Object3D, Vector3 } from 'three';
import { clamp, damp, lerp, smoothstep, TAU } from '@/maths/scalar';
import { FOOT_STOPS, HAND_STOPS, MOMENTS, type Stop, STRIDE } from '@/render/environment/altar/route';
import { HANDLE } from '@/render/actors/rod/measures';
import { ROD_SOCKET } from '@/render/environment/scenery/skiff/lines';
import { FROM_EDGE } from '@/waters/altars';
import type { HeroineCue } from '../cue';
import { Hold } from '../rig/Arm';
import { setTurn } from '../rig/bones';
import { BOTH_SIDES } from '../rig/joints';
import { AXIS, FOOT_BALL } from '../rig/measures';
import { CLIMBING } from './climbing';
import { createPose, mixPoses, type Pose, samplePoses } from './pose';
import type { Surroundings } from './Surroundings';

/** By what it stands on: how far a foot turns out, and how far its heel is raised, in radians. */
const FOOTING = {
  aboard: { out: 0.2, heel: 0 },
  face: { out: 0.65, heel: 0.2 },
  lip: { out: 0, heel: 0 },
  atop: { out: 0.3, heel: 0 },
};
/** Metres that a limb swings clear of the rock between two stops. */
const SWING = { hand: 0.115, over: 0.065, aside: 0.11, foot: 0.16, step: 0.06 };
/** Moments over which her own pose gives way to the climb's, and comes back. */
const HAND_OVER = 0.45;
/** With each pull: the metres or radians that each part sways, and how far each leads the stride, in radians. */
const PULL = { hips: 0.045, pelvis: 0.1, chestRoll: 0.11, chestYaw: 0.12, head: 0.2 };
const LEAD = { hips: 0.6, chest: 1.2, head: 2.2, pelvis: 2.4 };
const LOOK_DOWN = { pitch: 0.85, yaw: -0.6, rate: 5 };

const [from, to] = [new Vector3(), new Vector3()];
const seated = new Matrix4();

const grips = ({ on }: Stop): number => Number(on === 'face' || on === 'lip');
const hangs = ({ on }: Stop): number => Number(on === 'face');

/** Her way up a stack. All of it follows from the moment on the route, so it runs backward and can be skipped. */
export class Climber {
  /** In her frame, for her left and then her right. `share` is how much of the limb the climb has, and `flat` how far the hand lies open on the top. */
  readonly hands = BOTH_SIDES.map(() => ({ hold: new Hold(), share: 0, flat: 0 }));
  readonly feet = BOTH_SIDES.map(() => ({ ankle: new Object3D(), share: 0 }));
  /** The rod's frame when it stands in the skiff, and from 0 to 1 how far she has put it there. */
  readonly socket = new Object3D();
  stowed = 0;
  private readonly keyed = createPose();
  /** From the face's frame to hers, as the skiff carries it. */
  private readonly berth = new Matrix4();
  /** The move that a limb is making, or made last. */
  private readonly move = { from: HAND_STOPS[0][0], to: HAND_STOPS[0][0], share: 0 };
  private downward = 0;

  apply(pose: Pose, { climb }: HeroineCue, around: Surroundings, seconds: number): void {
    const moment = climb?.moment ?? 0;
    const finishing = smoothstep(MOMENTS.atop, MOMENTS.atop - HAND_OVER, moment);
    this.stowed = smoothstep(0, MOMENTS.rodStowed, moment);
    for (let limb = 0; limb < BOTH_SIDES.length; limb++) {
      const hand = HAND_STOPS[limb][0];
      const foot = FOOT_STOPS[limb][0];
      this.hands[limb].share = smoothstep(hand.leaves, hand.arrives, moment);
      this.feet[limb].share = smoothstep(foot.leaves, foot.arrives, moment);
    }
    // Her right hand has no rod to go back to.
    this.hands[0].share *= finishing;
    if (!climb) return;

    this.downward = damp(this.downward, Number(climb.downward), LOOK_DOWN.rate, seconds);
    this.poseTrunk(moment);
    mixPoses(pose, pose, this.keyed, smoothstep(0, HAND_OVER, moment) * finishing);
    this.findSkiff(around, climb.side);
    for (let limb = 0; limb < BOTH_SIDES.length; limb++) {
      this.placeHand(limb, moment, around);
      this.placeFoot(limb, moment, around);
    }
  }

  /** Her weight goes over each foot in turn, and the shoulder above it follows its hand up. */
  private poseTrunk(moment: number): void {
    const { keyed } = this;
    samplePoses(keyed, CLIMBING, moment);
    const pulling =
      smoothstep(MOMENTS.turned, MOMENTS.onRock + 0.4, moment) *
      smoothstep(MOMENTS.atLip, MOMENTS.atLip - 0.6, moment);
    const phase = (TAU * (moment - MOMENTS.onRock)) / STRIDE;
    const onRight = pulling * Math.cos(phase + LEAD.hips);
    const leftHigh = pulling * Math.cos(phase + LEAD.chest);
    keyed.hips.x -= PULL.hips * onRight;
    keyed.pelvis.z -= PULL.pelvis * Math.cos(phase + LEAD.pelvis) * pulling;
    keyed.chest.z += PULL.chestRoll * leftHigh;
    keyed.chest.y -= PULL.chestYaw * leftHigh;
    keyed.head.y += (PULL.head * Math.cos(phase + LEAD.head) + LOOK_DOWN.yaw * this.downward) * pulling;
    keyed.head.x += LOOK_DOWN.pitch * this.downward * pulling;
  }

  private findSkiff({ skiff }: Surroundings, side: number): void {
    this.berth
      .makeRotationY((side * Math.PI) / 2)
      .setPosition(side * FROM_EDGE.berth, 0, 0)
      .premultiply(skiff);
    setTurn(this.socket.quaternion, -ROD_SOCKET.elevation, Math.PI, 0);
    seated
      .makeRotationFromQuaternion(this.socket.quaternion)
      .setPosition(ROD_SOCKET.seat)
      .premultiply(skiff)
      .decompose(this.socket.position, this.socket.quaternion, this.socket.scale);
    this.socket.translateZ(-HANDLE.butt);
  }

  /** Sets `move`, and `from` and `to` in her frame. */
  private follow(stops: readonly Stop[], moment: number, around: Surroundings): void {
    const { move } = this;
    let next = 0;
    while (next < stops.length - 1 && moment > stops[next + 1].leaves) next++;
    move.from = stops[Math.max(next - 1, 0)];
    move.to = stops[next];
    move.share = clamp((moment - move.to.leaves) / (move.to.arrives - move.to.leaves));
    from.copy(move.from.at).applyMatrix4(move.from.on === 'aboard' ? this.berth : around.rock);
    to.copy(move.to.at).applyMatrix4(move.to.on === 'aboard' ? this.berth : around.rock);
  }

  /** A hand goes round outside her shoulder. */
  private swingHand(out: Vector3, side: number): void {
    const { share } = this.move;
    const arc = Math.sin(Math.PI * share) ** 2;
    out.lerpVectors(from, to, smoothstep(0, 1, share));
    out.x += side * SWING.aside * arc;
    // It is still clear of the rock as it passes the ledge, and comes down on that from above.
    const late = Math.sin(Math.PI * share ** 1.5) ** 2;
    if (this.move.from.on === 'face' || this.move.to.on === 'face') out.z -= SWING.hand * late;
    out.y += SWING.over * late;
  }

  /** A foot that has the gunwale or the lip to get over rises first, and only then goes in. */
  private swingFoot(out: Vector3): void {
    const { from: left, to: taken, share } = this.move;
    const overEdge = left.on === 'aboard' || taken.on !== left.on;
    const arc = Math.sin(Math.PI * share) ** 2;
    out.lerpVectors(from, to, smoothstep(0, overEdge ? 0.75 : 0.85, share));
    out.z = lerp(from.z, to.z, smoothstep(overEdge ? 0.35 : 0, 1, share));
    out.y += SWING.step * arc;
    if (left.on === 'face') out.z -= SWING.foot * arc;
  }

  private placeHand(limb: number, moment: number, around: Surroundings): void {
    const { hold } = this.hands[limb];
    const { side } = BOTH_SIDES[limb];
    const { move } = this;
    this.follow(HAND_STOPS[limb], moment, around);
    this.swingHand(hold.point, side);
    const gripping = lerp(grips(move.from), grips(move.to), smoothstep(0, 1, move.share));
    hold.axis
      .set(-0.3 * side, 0.2, 0.9)
      .lerp(to.copy(AXIS.x).multiplyScalar(-side), gripping)
      .normalize();
    const hanging = lerp(hangs(move.from), hangs(move.to), smoothstep(0, 1, move.share));
    hold.wristSide.set(0, 0.4 * (1 - gripping) - 0.6 * hanging - 0.3 * gripping, -0.7 * gripping);
    this.hands[limb].flat = gripping - hanging;
  }

  private placeFoot(limb: number, moment: number, around: Surroundings): void {
    const { position, quaternion } = this.feet[limb].ankle;
    const { move } = this;
    this.follow(FOOT_STOPS[limb], moment, around);
    this.swingFoot(position);
    const left = FOOTING[move.from.on];
    const taken = FOOTING[move.to.on];
    const share = smoothstep(0, 1, move.share);
    setTurn(
      quaternion,
      lerp(left.heel, taken.heel, share),
      BOTH_SIDES[limb].side * lerp(left.out, taken.out, share),
      0,
    );
    position.sub(to.copy(FOOT_BALL).applyQuaternion(quaternion));
  }
}
