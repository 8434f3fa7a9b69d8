import { Bone, Group, Vector2 } from 'three';
import { hasteOf, strideOf, type Deer } from '@/game/deer/deer';
import { advance, blendPose, pointFrom } from '@/game/space/body';
import { clamp, damp, lerp, smoothstep, TAU } from '@/maths/scalar';
import type { Ground } from './Ground';
import { LEGS, placeOf, SPINE, SPINE_PARTS, type SpinePart } from './joints';
import { Limb } from './Limb';

const SIZE = { stag: 1.1, hind: 0.95 };
/** Metres: a hoof's sweep along the ground, and how high and how far beyond that sweep it swings. */
const HOOF = { sweep: 0.6, lift: { walk: 0.1, bound: 0.24 }, flourish: { walk: 0.02, bound: 0.26 } };
/** It is in the air between these shares of a bound, and tips up and then down by `rock` radians. */
const LEAP = { from: 0.18, to: 0.7, height: 0.42, rock: 0.2 };
/** Radians that each part bows to drink, and that it stretches out in flight. */
const STOOP = { trunk: -0.13, neck: -1.55, nape: -0.35, head: 1.1, tail: 0 };
const FLIGHT = { trunk: 0, neck: -0.25, nape: 0.1, head: 0.3, tail: -1.7 };
/** Metres that it sinks on its legs to do each. */
const CROUCH = { stoop: 0.095, flight: 0.07 };
/** The share of a sideways look that each part takes. */
const GAZE = { trunk: 0, neck: 0.1, nape: 0.3, head: 0.6, tail: 0 };
/** Metres from its middle to where the slope under it is felt. */
const FOOTING = 0.45;
/** The share of that slope that the trunk follows. The legs take up the rest. */
const LEAN = 0.8;
const STEPPING_RATE = 9;
const ORIGIN = new Vector2();

const hoof = new Vector2();

const spot = { x: 0, z: 0 };

/** The skeleton of one deer, posed from what it is doing and the ground that it is on. */
export class Rig {
  readonly root = new Group();
  /** The spine's come first, in the order of its parts. */
  readonly bones: Bone[];
  private readonly spine = {} as Record<SpinePart, Bone>;
  private readonly limbs: Limb[];
  private readonly size: number;
  /** From 0, standing square, to 1. */
  private pose = { x: 0, z: 0, heading: 0 };
  private stepping = 0;

  constructor(
    readonly stag: boolean,
    private readonly ground: Ground,
  ) {
    this.size = stag ? SIZE.stag : SIZE.hind;
    for (const part of SPINE_PARTS) {
      const { joint, parent } = SPINE[part];
      const bone = (this.spine[part] = new Bone());
      bone.position.copy(placeOf(joint));
      if (parent) bone.position.sub(placeOf(SPINE[parent].joint));
      bone.rotation.order = 'YXZ';
      (parent ? this.spine[parent] : this.root).add(bone);
    }
    this.limbs = LEGS.map((leg) => new Limb(leg, this.spine.trunk));
    this.bones = [...Object.values(this.spine), ...this.limbs.flatMap(({ bones }) => bones)];
    this.root.updateMatrixWorld();
  }

  /** When `still`, it runs level, without the rise and fall of its bounds. */
  show(deer: Deer, blend: number, seconds: number, still: boolean): void {
    const { root, spine } = this;
    const pose = (this.pose = blendPose(deer, blend));
    root.position.set(pose.x, 0, pose.z);
    root.rotation.y = -pose.heading;
    root.scale.setScalar(this.size);
    const isMoving = deer.speed > 0 || deer.heading !== deer.was.heading;
    this.stepping = damp(this.stepping, Number(isMoving), STEPPING_RATE, seconds);

    const haste = hasteOf(deer);
    for (const part of SPINE_PARTS)
      spine[part].rotation.set(STOOP[part] * deer.stoop + FLIGHT[part] * haste, -GAZE[part] * deer.gaze, 0);

    const bounding = still ? 0 : haste;
    const rise =
      bounding *
      LEAP.height *
      Math.sin(Math.PI * clamp(((deer.strides % 1) - LEAP.from) / (LEAP.to - LEAP.from)));
    const rock = bounding * LEAP.rock * Math.cos(TAU * (deer.strides - LEAP.from));
    const fore = this.groundAt(FOOTING, 0);
    const hind = this.groundAt(-FOOTING, 0);
    const crouch = CROUCH.stoop * deer.stoop + CROUCH.flight * haste;
    spine.trunk.position.y = SPINE.trunk.joint[1] + (fore + hind) / 2 + rise - crouch;
    spine.trunk.rotation.x += LEAN * Math.atan2(fore - hind, 2 * FOOTING) + rock;
    spine.neck.rotation.x -= rock;
    for (const limb of this.limbs) this.step(limb, deer, rise);
  }

  /** In the deer's own measure. */
  private groundAt(ahead: number, right: number): number {
    const { pose } = this;
    pointFrom(pose, pose.heading, ahead * this.size, spot);
    advance(spot, pose.heading + Math.PI / 2, right * this.size);
    return this.ground.heightAt(spot.x, spot.z) / this.size;
  }

  /** A hoof that is down moves back just as fast as the deer goes forward, so it does not slide. */
  private step(limb: Limb, deer: Deer, rise: number): void {
    const { footfall, joints, right } = limb.leg;
    const { trunk } = this.spine;
    const haste = hasteOf(deer);
    const phase = (deer.strides + 1 - lerp(footfall.walk, footfall.bound, haste)) % 1;
    const down = (HOOF.sweep * this.size) / strideOf(deer);
    const swing = clamp((phase - down) / (1 - down));
    const flourish = lerp(HOOF.flourish.walk, HOOF.flourish.bound, haste) * Math.sin(TAU * swing);
    const swept = HOOF.sweep * (0.5 - Math.min(phase / down, 1) + smoothstep(0, 1, swing)) - flourish;
    const lifted = this.stepping * Math.sin(Math.PI * swing);
    hoof.x = joints[3][0] + this.stepping * swept;
    hoof.y = this.groundAt(hoof.x, right) + lifted * lerp(HOOF.lift.walk, HOOF.lift.bound, haste) + rise;
    hoof.y -= trunk.position.y;
    limb.reach(hoof.rotateAround(ORIGIN, -trunk.rotation.x), lifted ** 2 * lerp(0.5, 1, haste));
  }
}
