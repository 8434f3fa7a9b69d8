import { CatmullRomCurve3, Vector3 } from 'three';
import type { Midnight } from '@/game/leviathan/Midnight';
import { advance, bearing, blendPose, pointFrom } from '@/game/space/body';
import type { World } from '@/game/world';
import { bell } from '@/maths/curves';
import { damp, lerp, smoothstep, TAU, turnToward } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { Pose as GroundPose } from '@/waters/types';
import type { Spine } from '../Spine';
import { ceilingAt } from './headroom';
import { AMOUNTS, type PoseAmounts, LEAVING, type Pose, POSES, SIDE, USUAL_LENGTH } from './poses';
import { choosePose } from './choosePose';

const KNOTS = 9;
/** Points of the path from each knot to the next. */
const FINENESS = 8;
/** The tail takes up a pose this much more slowly than the head. */
const TAIL_RATE = 0.55;
/** Passes of `relax`. */
const RELAXING = 4;
const COIL_METRES = 7;
/** Metres: how much deeper it keeps while the land is in its way, and the depth past which its backbone counts as out of sight. */
const HIDING = { deeper: 8, unseen: 6.5 };
/** Radians a second at which whatever lies beyond the last knot swings away from the skiff. */
const SPARE_TURN = 4;
/** Metres, and radians a second: its head is never quite still. */
const SWAY = { metres: 0.22, beat: 0.9 };
/** Longer frames are eased in several steps, so that it moves alike at any frame rate. */
const LONGEST_STEP = 1 / 30;

const vectors = (count: number): Vector3[] => Array.from({ length: count }, () => new Vector3());

const knotAt = (index: number): number => (index === 0 ? 0 : 1 + (index - 1) / FINENESS);

/** Rounds off the corners behind the nape. */
function relax(path: Vector3[]): void {
  for (let pass = 0; pass < RELAXING; pass++) {
    for (let index = 2; index < path.length - 1; index++)
      path[index].lerpVectors(path[index - 1], path[index + 1], 0.5);
  }
}

/** Gives the Leviathan a body: eases from pose to pose about the head that the rules move, and lays a spine along the result. */
export class LeviathanAnimator {
  readonly amounts: PoseAmounts = { ...POSES.shadow };
  /** Where its pose is measured from, and which way is away. */
  readonly frame: GroundPose = { x: 0, z: 0, heading: 0 };
  pose: Pose = POSES.shadow;
  private readonly wanted = vectors(KNOTS);
  /** Eased twice, so that it starts as gently as it stops. */
  private readonly leading = vectors(KNOTS);
  private readonly knots = vectors(KNOTS);
  private readonly curve = new CatmullRomCurve3(this.knots);
  /** The snout, the curve from the nape on, and a last point that leads any spare length away from the skiff. */
  private readonly path = vectors(3 + (KNOTS - 2) * FINENESS);
  /** The heading of that spare length. */
  private trail = 0;
  private rolled = 0;
  private isPouring = false;
  /** 1 while its head is allowed close to the skiff. */
  private nearSkiff = 0;

  constructor(private readonly spine: Spine) {}

  get isUnseen(): boolean {
    return this.knots.every(({ y }) => y < -HIDING.unseen);
  }

  /** With `seconds` of Infinity it takes the pose at once. It keeps out of sight while it `isBarred` by the land. */
  update(
    { world, blend }: LakeView,
    midnight: Midnight,
    isBarred: boolean,
    seconds: number,
    still: boolean,
  ): void {
    const { knots } = this;
    const length = midnight.fish.lengthCm / 100;
    this.pose = choosePose(world, midnight, isBarred);
    this.placeFrame(world, midnight, blend);
    this.aim(world, midnight, isBarred, length / USUAL_LENGTH, still);
    const steps = seconds === Infinity ? 1 : Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) this.ease(seconds / steps);
    this.trail = turnToward(this.trail, bearing(world.skiff, knots[KNOTS - 1]), SPARE_TURN * seconds);
    if (!still && seconds < Infinity) this.rolled += this.amounts.pace * seconds;
    this.trace(world, midnight, length / USUAL_LENGTH);
    this.spine.lay(this.path, length);
    this.spine.orient();
  }

  private placeFrame({ angler }: World, { stage, fish: leviathan }: Midnight, blend: number): void {
    const { frame, pose } = this;
    // The angler may be under way again before it has gone.
    if (stage === 'leaving' && this.isPouring) return;
    Object.assign(frame, blendPose(leviathan, blend));
    if (pose.range !== undefined) pointFrom(angler, (frame.heading = angler.heading), pose.range, frame);
    else if (stage !== 'shadow') frame.heading = bearing(angler, frame);
  }

  private aim(
    { time: now }: World,
    { stage, time }: Midnight,
    isBarred: boolean,
    size: number,
    still: boolean,
  ): void {
    const { frame, pose } = this;
    const poured = stage === 'leaving' ? LEAVING.speed * Math.max(time - LEAVING.setsOff, 0) : 0;
    const sunk = isBarred ? HIDING.deeper : 0;
    this.isPouring = poured > 0;
    for (let index = 0; index < KNOTS; index++) {
      const { right, up, away } = pose.front.at(index) ?? pose.rear[index - pose.front.length];
      const sway = still
        ? 0
        : SWAY.metres * Math.sin(SWAY.beat * now - 0.8 * index) * (pose === POSES.lying ? 0.25 : 1);
      // Its head is as high, and as near to the angler, whatever its length.
      const scale = pose === POSES.lying && index < 2 ? 1 : size;
      const knot = this.wanted[index].set(frame.x, up * scale + 0.6 * sway - sunk, frame.z);
      advance(knot, frame.heading, away * scale);
      advance(knot, frame.heading + Math.PI / 2, (right + poured) * SIDE * scale + sway);
    }
  }

  private ease(seconds: number): void {
    const { amounts, pose } = this;
    for (let index = 0; index < KNOTS; index++) {
      const lag = this.isPouring ? 1 : lerp(1, TAIL_RATE, smoothstep(1, KNOTS - 1, index));
      const share = damp(0, 1, pose.rate * lag, seconds);
      this.knots[index].lerp(this.leading[index].lerp(this.wanted[index], share), share);
    }
    for (const name of AMOUNTS) amounts[name] = damp(amounts[name], pose[name], 0.7 * pose.rate, seconds);
    this.nearSkiff = damp(this.nearSkiff, Number(pose === POSES.lying), 2, seconds);
  }

  private trace({ skiff }: World, { stage, time }: Midnight, size: number): void {
    const { path, frame, amounts } = this;
    const arch = stage === 'leaving' ? LEAVING.height * smoothstep(0.6, 1.4, time / LEAVING.setsOff) : 0;
    let run = 0;
    for (let index = 0; index < path.length - 1; index++) {
      const knot = knotAt(index);
      const point = this.curve.getPoint(knot / (KNOTS - 1), path[index]);
      if (knot > 3) run += Math.hypot(point.x - path[index - 1].x, point.z - path[index - 1].z) / size;
      const right =
        (point.x - frame.x) * Math.cos(frame.heading) + (point.z - frame.z) * Math.sin(frame.heading);
      const coil =
        amounts.coils * smoothstep(3.6, 5, knot) * Math.sin((TAU * run) / COIL_METRES - this.rolled);
      point.y += size * (coil + arch * bell(right / size / LEAVING.halfWidth));
    }
    const end = path[path.length - 2];
    advance(path[path.length - 1].copy(end), this.trail, 1);
    relax(path);
    for (let index = 0; index < path.length; index++) {
      const leave = this.nearSkiff * smoothstep(3, 2, knotAt(index));
      path[index].y = Math.min(path[index].y, ceilingAt(skiff, path[index], size, leave));
    }
    // Were it to slope up, a long spare length could rise through the keel.
    path[path.length - 1].y = Math.min(path[path.length - 1].y, end.y);
  }
}
