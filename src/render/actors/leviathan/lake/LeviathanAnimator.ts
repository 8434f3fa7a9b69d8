import { CatmullRomCurve3, Vector3 } from 'three';
import type { Midnight } from '@/game/leviathan/Midnight';
import { advance, bearing, blendPose, distance, pointFrom } from '@/game/space/body';
import { clearSurface } from '@/game/space/clearance';
import type { World } from '@/game/world';
import { bell } from '@/maths/curves';
import { approach, damp, lerp, smoothstep, TAU, turnToward } from '@/maths/scalar';
import type { Pose as GroundPose } from '@/waters/types';
import { NAPE, type Spine } from '../Spine';
import { clutterOn } from './flank';
import { ceilingAt, ceilingUnder } from './headroom';
import { AMOUNTS, type PoseAmounts, LEAVING, type Pose, POSES, USUAL_LENGTH } from './poses';
import { choosePose } from './choosePose';
import { steerRound, steerRoundObstacles } from './avoidance';

const KNOTS = 9;
/** Points of the path from each knot to the next. */
const FINENESS = 8;
/** The tail takes up a pose this much more slowly than the head. */
const TAIL_RATE = 0.55;
/** Passes of `relax`. The wider a dodge, the more it takes to round it off. */
const RELAXING = 4;
const COIL_METRES = 7;
/** Metres: under the first it dives beneath the dock, and over the second it arches above. */
const DOCK_LEAP = { under: 2.5, over: 4.5 };
const ROCK_BERTH = 1.3;
/** The least share of the skull's length that is kept between its two knots. */
const CRAMPED = 0.7;
/** Metres that it keeps from an altar's stack (the body's leave room for its fins), and that its spread wings need. */
const SNOUT_BERTH = 1.5;
const BODY_BERTH = 5;
const WING_ROOM = 8;
const FURLED = -0.2;
const LAST_WINGED_KNOT = 4;
/** So much of it may lie beyond the last knot, and that swings at these radians a second. */
const SPARE_METRES = 8;
const SPARE_TURN = 4;
/** Metres, and radians a second: its head is never quite still. */
const SWAY = { metres: 0.22, beat: 0.9 };
/** It swings round to the angler's right for this much less clutter, at this rate, and then stays for these seconds. */
const CROSSING = { gain: 2, rate: 1.6, stay: 10 };
/** Longer frames are eased in several steps, so that it moves alike at any frame rate. */
const LONGEST_STEP = 1 / 30;

const probe = new Vector3();

const vectors = (count: number): Vector3[] => Array.from({ length: count }, () => new Vector3());

const knotAt = (index: number): number => (index === 0 ? 0 : 1 + (index - 1) / FINENESS);

/** Rounds off the corners that dodging leaves behind the nape. */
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
  /** It lies to the angler's right (1) or her left (-1), whichever is the more open water. It prefers her left. */
  side = -1;
  /** The sea has closed over all that it would have to go round. */
  isFlooded = false;
  /** Radians, from 0 on the angler's right to PI on her left. */
  private swung = 0;
  private stayed = 0;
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

  /** With `seconds` of Infinity it takes the pose at once. */
  update(world: World, midnight: Midnight, blend: number, seconds: number, still: boolean): void {
    const length = midnight.fish.lengthCm / 100;
    this.pose = choosePose(world, midnight);
    this.placeFrame(world, midnight, blend);
    this.chooseSide(world, midnight, seconds);
    this.aim(world, midnight, length / USUAL_LENGTH, still);
    const steps = seconds === Infinity ? 1 : Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) {
      this.ease(seconds / steps);
      this.avoid(world, seconds / steps);
      this.fitSkull((NAPE * length) / 100);
    }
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

  private chooseSide(world: World, { stage }: Midnight, seconds: number): void {
    const isNew = seconds === Infinity;
    if (isNew) this.side = -1;
    this.stayed += seconds;
    const isFree = stage === 'waiting' || stage === 'guardians';
    if (isNew || (isFree && this.stayed > CROSSING.stay)) {
      const { heading } = this.frame;
      const gain = clutterOn(this.side, world, heading) - clutterOn(-this.side, world, heading);
      if (gain >= (this.side > 0 ? 0 : CROSSING.gain)) {
        this.side = -this.side;
        this.stayed = 0;
      }
    }
    this.swung = approach(this.swung, this.side > 0 ? 0 : Math.PI, CROSSING.rate * seconds);
  }

  private aim({ water, time: now }: World, { stage, time }: Midnight, size: number, still: boolean): void {
    const { frame, pose } = this;
    const poured = stage === 'leaving' ? LEAVING.speed * Math.max(time - LEAVING.setsOff, 0) : 0;
    this.isPouring = poured > 0;
    for (let index = 0; index < KNOTS; index++) {
      const { right, up, away } = pose.front.at(index) ?? pose.rear[index - pose.front.length];
      const sway = still
        ? 0
        : SWAY.metres * Math.sin(SWAY.beat * now - 0.8 * index) * (pose === POSES.lying ? 0.25 : 1);
      // Its head is as high, and as near to the angler, whatever its length.
      const scale = pose === POSES.lying && index < 2 ? 1 : size;
      const knot = this.wanted[index].set(frame.x, up * scale + 0.6 * sway, frame.z);
      advance(knot, frame.heading, (away + Math.max(right, 0) * Math.sin(this.swung)) * scale);
      advance(knot, frame.heading + Math.PI / 2, (right + poured) * Math.cos(this.swung) * scale + sway);
      if (this.isPouring || this.isFlooded) continue;
      if (index > 1) clearSurface(knot, ROCK_BERTH, water);
      // Only the skull weaves: down the body, each dodge would add to the last.
      else steerRoundObstacles(knot, this.wanted[0], water, ROCK_BERTH);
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

  /** Turns its spare length away from the skiff, and keeps all of it out of an altar's stack, with its wings folded if they have no room. */
  private avoid({ skiff, water: { altar } }: World, seconds: number): void {
    const { knots, amounts } = this;
    const last = knots[KNOTS - 1];
    this.trail = turnToward(this.trail, bearing(skiff, last), SPARE_TURN * seconds);
    if (!altar || this.isFlooded) return;
    steerRound(knots[0], knots[0], altar, SNOUT_BERTH);
    let room = Infinity;
    for (let index = 1; index < KNOTS; index++) {
      steerRound(knots[index], knots[index - 1], altar, BODY_BERTH);
      if (index <= LAST_WINGED_KNOT) room = Math.min(room, distance(knots[index], altar) - altar.radius);
    }
    steerRound(pointFrom(last, this.trail, SPARE_METRES, probe), last, altar, BODY_BERTH);
    this.trail = bearing(last, probe);
    amounts.wings = Math.min(amounts.wings, lerp(FURLED, 1, smoothstep(BODY_BERTH, WING_ROOM, room)));
  }

  /** In a nook the first two knots are pressed together, and the skull, which cannot shorten, would tip up into a trunk. */
  private fitSkull(skull: number): void {
    const [snout, nape] = this.knots;
    const level = Math.sqrt(Math.max(skull ** 2 - (nape.y - snout.y) ** 2, 0));
    if (!this.isPouring && distance(snout, nape) < CRAMPED * level)
      pointFrom(snout, bearing(snout, nape), CRAMPED * level, nape);
  }

  private trace({ skiff, water }: World, { stage, time }: Midnight, size: number): void {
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
      point.y = lerp(
        point.y,
        Math.min(point.y, ceilingUnder(water.dock, point, size)),
        smoothstep(DOCK_LEAP.over, DOCK_LEAP.under, point.y),
      );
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
